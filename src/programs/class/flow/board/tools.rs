//! What else a teacher does with a board: saves it as CSV, or deletes it.

use bevy::prelude::*;

use super::dialog::{BoardAction, OpenBoard, back_to_lessons};
use crate::common::words::t;
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::rules::export;
use crate::programs::class::section::Classes;
use crate::save::Saves;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, ShellAction};
use crate::shell::files::Download;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            save_csv.run_if(chose(BoardAction::SaveCsv)),
            ask_to_delete.run_if(chose(BoardAction::Delete)),
            (delete, back_to_lessons).run_if(chose(DeleteForGood)),
        )
            .run_if(in_state(ClassState::Board))
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
struct DeleteForGood;

fn save_csv(mut commands: Commands, open: Res<OpenBoard>) {
    let bytes = export::csv(&export::lines(&open.board), &t!("number-decimal-mark")).into();
    commands.trigger(Download { name: format!("hunch-{}.csv", open.code), bytes });
}

fn ask_to_delete(open: Res<OpenBoard>, mut dialogs: ResMut<Dialogs>) {
    let choices = [
        Choice::new(t!("delete"), DeleteForGood).yes(),
        Choice::cancel(ShellAction::Close).no().main(),
    ];
    dialogs.interrupt(
        Dialog::question(t!("class-delete"), choices)
            .line(t!("class-delete-line", count = open.board.rows().len()))
            .on_escape(ShellAction::Close),
    );
}

fn delete(open: Res<OpenBoard>, mut saves: ResMut<Saves>) {
    saves.change(|save| {
        save.get_mut::<Classes>().classes.boards.retain(|board| board.code != open.code)
    });
}
