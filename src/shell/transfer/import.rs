//! Imports a file. One player is added, but a whole save asks before it replaces anybody.

use bevy::prelude::*;

use super::contents::players_in;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::save::{Exported, ImportedPlayer, Save, Saves, Scope};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, ShellAction, Tone};
use crate::shell::saving::PlayerChanged;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_answer.in_set(FlowSystems::Act));
}

struct ReplaceWith(Save);

/// Imports a file that has been checked, and asks first if that would replace anybody.
pub fn offer(file: Exported, commands: &mut Commands, saves: &mut Saves, dialogs: &mut Dialogs) {
    saves.reload();
    match file.scope {
        Scope::OnePlayer => add(file.save, commands, saves, dialogs),
        Scope::Everybody if players_in(saves.save()).is_none() => {
            replace(file.save, commands, saves, dialogs);
        }
        Scope::Everybody => dialogs.interrupt(replace_question(saves.save(), file.save)),
    }
}

pub fn replace_question(own: &Save, new: Save) -> Dialog {
    let going = players_in(own).map(|names| t!("import-going", names));
    let coming = match players_in(&new) {
        Some(names) => t!("import-coming", names),
        None => t!("import-nobody"),
    };
    let choices = [
        Choice::new(t!("replace"), ReplaceWith(new)).yes(),
        Choice::cancel(ShellAction::Close).no().main(),
    ];
    Dialog::question(t!("import-question"), choices)
        .lines(going)
        .line(coming)
        .line(t!("import-undo"))
        .on_escape(ShellAction::Close)
}

/// One sentence for each player of the file.
pub fn describe_imported(arrivals: &[ImportedPlayer]) -> Vec<String> {
    if arrivals.is_empty() {
        return vec![t!("import-nobody")];
    }
    let describe = |arrival: &ImportedPlayer| match arrival {
        ImportedPlayer::Added(name) => t!("import-added", name),
        ImportedPlayer::Renamed { from, to } => t!("import-renamed", from, to),
        ImportedPlayer::AlreadyHere(name) => t!("import-already-here", name),
    };
    arrivals.iter().map(describe).collect()
}

fn add(new: Save, commands: &mut Commands, saves: &mut Saves, dialogs: &mut Dialogs) {
    match saves.add_players(new) {
        Ok(arrivals) => {
            let is_unchanged =
                arrivals.iter().all(|it| matches!(it, ImportedPlayer::AlreadyHere(_)));
            let notice = match is_unchanged {
                true => Dialog::closing(t!("not-imported"), ShellAction::Close),
                false => Dialog::closing(t!("imported"), ShellAction::Close).tone(Tone::Good),
            };
            dialogs.interrupt(notice.lines(describe_imported(&arrivals)));
            commands.trigger(PlayerChanged);
        }
        Err(why) => dialogs.notify(t!("not-imported"), Tone::Bad, why.sentence()),
    }
}

fn replace(new: Save, commands: &mut Commands, saves: &mut Saves, dialogs: &mut Dialogs) {
    let last_player = new.signed_in.as_ref().and_then(|name| new.profile(name));
    let protected = last_player.filter(|profile| profile.account.password_hash.is_some());
    let reminder = protected.map(|profile| t!("import-sign-in", name = profile.account.name));
    match saves.replace_with(new) {
        Ok(()) => {
            let notice = Dialog::closing(t!("imported"), ShellAction::Close).tone(Tone::Good);
            dialogs.interrupt(notice.line(t!("imported-line")).lines(reminder));
            commands.trigger(PlayerChanged);
        }
        Err(why) => dialogs.notify(t!("not-imported"), Tone::Bad, why.sentence()),
    }
}

fn take_answer(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(ReplaceWith(save)) = reply.answer() {
        replace(save.clone(), &mut commands, &mut saves, &mut dialogs);
    }
}
