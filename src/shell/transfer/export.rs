//! An export first asks whose data it should hold.

use bevy::prelude::*;

use super::answers::Transfer;
use super::contents::{describe_export, players_in};
use crate::common::words::t;
use crate::save::{Exported, Saves, Scope};
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, ShellAction};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, ask_whose.run_if(chose(AskToExport)).in_set(FlowSystems::Act));
}

#[derive(Clone, PartialEq)]
pub struct AskToExport;

fn ask_whose(saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    let name = saves.profile().map_or_else(|| t!("guest"), |own| own.account.name.clone());
    let everybody = players_in(saves.save()).unwrap_or_else(|| name.clone());
    let choices = [
        Choice::new(t!("export-everybody"), Transfer::Export(Scope::Everybody)),
        Choice::new(t!("export-mine"), Transfer::Export(Scope::OnePlayer)).main(),
    ];
    dialogs.interrupt(
        Dialog::question(t!("export-whose"), choices)
            .line(t!("export-mine-line", name))
            .line(t!("export-everybody-line", names = everybody))
            .on_escape(ShellAction::Close),
    );
}

/// `place` says where the file went.
pub fn done_notice(exported: &Exported, place: String) -> Dialog {
    let notice = Dialog::closing(t!("exported"), ShellAction::Close);
    notice.line(place).lines(describe_export(&exported.save))
}
