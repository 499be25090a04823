//! Takes results in: from a link, a pasted text, a file, or the browser's other tabs.

use bevy::prelude::*;

use super::sorting::{AddError, Added, SavedBoards};
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::class::flow::board::open::{OpenBoard, Tab};
use crate::programs::class::flow::board::standings;
use crate::programs::class::flow::states::ClassState;
use crate::programs::class::rules::board::Tally;
use crate::programs::class::rules::formats::record::Record;
use crate::programs::class::rules::pasted::finding::{Found, GameResults};
use crate::programs::class::rules::pasted::results_file::{self, FileError, MOST_BYTES};
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction, Tone};
use crate::shell::files::{PickFile, Upload};
use crate::shell::saving::{SaveChanged, WaitingLinks};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_observer(add_file).add_observer(add_waiting_links).add_systems(
        PreUpdate,
        (
            ask_for_text.run_if(chose(AddResults)),
            add_pasted.run_if(chose(Add::Pasted)),
            (|mut commands: Commands| commands.trigger(PickFile)).run_if(chose(Add::File)),
        )
            .run_if(in_state(ClassState::Board))
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
pub struct AddResults;

#[derive(Clone, PartialEq)]
enum Add {
    Pasted,
    File,
}

/// Adds the result of a link to its own board, which is open.
pub fn add_one(record: Record, open: &mut OpenBoard, boards: &mut SavedBoards) {
    let identity = record.identity();
    let game = record.game.clone();
    let results = GameResults { class_code: open.code.clone(), game, records: vec![record] };
    let added = boards.add(Found { games: vec![results], ..default() }, Some(open));
    let row = open.board.index_of(&identity).map(|index| &open.board.rows()[index]);
    let name = row.map(standings::name).unwrap_or_default();
    open.tab = Tab::Collect;
    open.news = vec![match added {
        Ok(added) if added.tally.new > 0 => t!("class-added", name),
        Ok(added) if added.tally.updated > 0 => t!("class-added-later", name),
        Ok(_) => t!("class-added-before", name),
        Err(why) => why.sentence(),
    }];
}

fn news(Added { tally, elsewhere, around_damaged }: Added) -> Vec<String> {
    let Tally { new, updated, repeated, damaged } = tally;
    let mut lines = vec![t!("class-tally", new, repeated, damaged)];
    lines.extend((updated > 0).then(|| t!("class-tally-updated", count = updated)));
    lines.extend((elsewhere > 0).then(|| t!("class-tally-elsewhere", count = elsewhere)));
    lines.extend(around_damaged.iter().map(|words| t!("class-damaged-at", words)));
    lines
}

fn prompt(text: &str, problem: Option<String>) -> Dialog {
    let form = Form::of([Field::lines(t!("class-paste")).refusing(text, problem)]);
    Dialog::prompt(t!("class-add-title"), form, Choice::new(t!("class-add-button"), Add::Pasted))
        .line(t!("class-add-line"))
        .offering([Choice::new(t!("class-add-file"), Add::File).picking_file().aside()])
        .on_escape(ShellAction::Close)
}

fn ask_for_text(mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(prompt("", None));
}

fn add_pasted(
    reply: Res<CurrentReply>,
    mut open: ResMut<OpenBoard>,
    mut boards: SavedBoards,
    mut dialogs: ResMut<Dialogs>,
) {
    let text = reply.value(0);
    let added = match text.len() {
        ..=MOST_BYTES => boards.add_text(text, Some(&mut open)),
        _ => Err(AddError::File(FileError::TooLarge)),
    };
    match added {
        Ok(added) => open.news = news(added),
        Err(why) => dialogs.interrupt(prompt(text, Some(why.sentence()))),
    }
}

fn add_file(
    file: On<Upload>,
    open: Option<ResMut<OpenBoard>>,
    mut boards: SavedBoards,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(mut open) = open else { return };
    dialogs.clear_interruptions();
    let text = file.open().map_err(FileError::from).and_then(|file| results_file::read(file.bytes));
    match text.map_err(AddError::File).and_then(|text| boards.add_text(&text, Some(&mut open))) {
        Ok(added) => {
            open.news = news(added);
            open.tab = Tab::Collect;
        }
        Err(why) => dialogs.notify(t!("class-not-added"), Tone::Bad, why.sentence()),
    }
}

/// A link that is damaged gets no message here, as its own tab says so.
fn add_waiting_links(
    mut links: On<WaitingLinks>,
    mut commands: Commands,
    mut open: Option<ResMut<OpenBoard>>,
    mut boards: SavedBoards,
    mut dialogs: ResMut<Dialogs>,
) {
    match (boards.add_text(&links.text, open.as_deref_mut()), open) {
        (Ok(added), Some(mut open)) if added.tally.changes() > 0 => open.news = news(added),
        (Ok(_) | Err(AddError::NoneFound), _) => {}
        (Err(why), _) => return dialogs.notify(t!("class-not-added"), Tone::Bad, why.sentence()),
    }
    links.event_mut().are_saved = boards.saves.is_saving();
    commands.trigger(SaveChanged);
}
