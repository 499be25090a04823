//! What every program does when another window has changed the game that it is showing: open it
//! again as the save has it, and say why.

use bevy::prelude::*;

use super::game::Launch;
use super::opening::{OpenRequest, Opening};
use crate::common::words::{Text, t};
use crate::save::Saves;
use crate::shell::dialog::Tone;
use crate::shell::dialog::stack::Dialogs;

pub fn plugin(app: &mut App) {
    app.add_observer(explain);
}

/// As a resource, it lasts from when the conflict is found until the game has opened again.
#[derive(Resource, Clone, Copy)]
pub enum SaveConflict {
    /// Another window changed the game. The text says what it did.
    OtherWindow(Text),
    ProfileDeleted,
}

impl SaveConflict {
    /// The conflict of a game that belongs to the current player, if it has one. `is_stale` says
    /// that the save no longer holds what this window last saw of the game.
    pub fn find(saves: &Saves, is_stale: bool, what_happened: Text) -> Option<Self> {
        if saves.has_lost_profile() {
            Some(Self::ProfileDeleted)
        } else {
            is_stale.then_some(Self::OtherWindow(what_happened))
        }
    }

    pub fn reopen(self, commands: &mut Commands, launch: Launch) {
        commands.insert_resource(self);
        commands.insert_resource(match self {
            Self::OtherWindow(_) => OpenRequest::Again(launch),
            Self::ProfileDeleted => OpenRequest::Program(launch),
        });
    }
}

fn explain(
    _: On<Opening>,
    mut commands: Commands,
    conflict: If<Res<SaveConflict>>,
    mut dialogs: ResMut<Dialogs>,
) {
    let line = match **conflict {
        SaveConflict::OtherWindow(what_happened) => what_happened(),
        SaveConflict::ProfileDeleted => t!("overtaken-deleted"),
    };
    dialogs.notify(t!("overtaken"), Tone::Plain, line);
    commands.remove_resource::<SaveConflict>();
}
