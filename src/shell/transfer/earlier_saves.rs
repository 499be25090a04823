//! The copies that are kept aside. Each can be deleted, and a whole one can be brought back.

use bevy::prelude::*;

use super::contents::players_in;
use super::import::replace_question;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::save::{KeptBecause, KeptCopy, Saves};
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, ShellAction, Tone};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (list_copies.run_if(chose(ShowEarlierSaves)), take_answer).in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
pub struct ShowEarlierSaves;

enum CopyAnswer {
    Open(KeptCopy),
    AskToDelete(KeptCopy),
    Delete(KeptCopy),
}

/// Labels a save that an import replaced by its players. Any other copy is labelled by its file
/// name, as the notice about it was.
fn label(copy: KeptCopy, saves: &Saves, catalogue: Catalogue) -> String {
    let by_players = || {
        let save = saves.open_copy(copy)?;
        let players = save.profiles.iter().map(|profile| &profile.player).chain([&save.guest]);
        let matches =
            players.map(|player| catalogue.matches_played(player)).fold(0, usize::saturating_add);
        Some(t!("replaced-save", number = copy.number, names = players_in(&save)?, matches))
    };
    match copy.because {
        KeptBecause::Replaced => by_players().unwrap_or_else(|| copy.file_name()),
        KeptBecause::Damaged | KeptBecause::OlderCopy | KeptBecause::Version(_) => copy.file_name(),
    }
}

fn list_copies(saves: Res<Saves>, catalogue: Res<Catalogue>, mut dialogs: ResMut<Dialogs>) {
    let choice =
        |copy| Choice::new(label(copy, &saves, *catalogue), CopyAnswer::Open(copy)).aside();
    dialogs.interrupt(
        Dialog::question(t!("bring-back"), [Choice::cancel(ShellAction::Close).main()])
            .line(t!("bring-back-line"))
            .offering(saves.kept_copies().into_iter().map(choice))
            .on_escape(ShellAction::Close),
    );
}

fn delete_question(copy: KeptCopy, saves: &Saves, catalogue: Catalogue) -> Dialog {
    let choices = [
        Choice::new(t!("delete"), CopyAnswer::Delete(copy)),
        Choice::cancel(ShellAction::Close).main(),
    ];
    Dialog::question(t!("earlier-delete-question"), choices)
        .line(label(copy, saves, catalogue))
        .line(t!("earlier-delete-line"))
        .on_escape(ShellAction::Close)
}

fn take_answer(
    reply: Res<CurrentReply>,
    catalogue: Res<Catalogue>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    match reply.answer() {
        Some(&CopyAnswer::Open(copy)) => {
            saves.reload();
            let delete = Choice::new(t!("earlier-delete"), CopyAnswer::AskToDelete(copy)).aside();
            dialogs.interrupt(match saves.open_copy(copy) {
                Some(save) => replace_question(saves.save(), save).offering([delete]),
                None => delete_question(copy, &saves, *catalogue).line(t!("earlier-damaged")),
            });
        }
        Some(&CopyAnswer::AskToDelete(copy)) => {
            dialogs.interrupt(delete_question(copy, &saves, *catalogue))
        }
        Some(&CopyAnswer::Delete(copy)) => {
            let label = label(copy, &saves, *catalogue);
            match saves.delete_copy(copy) {
                Ok(()) => dialogs.notify(t!("earlier-deleted"), Tone::Plain, label),
                Err(why) => dialogs.notify(t!("not-imported"), Tone::Bad, why.sentence()),
            }
        }
        None => {}
    }
}
