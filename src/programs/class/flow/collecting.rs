//! Adds results to the open board: from a link, a pasted text or a file.

use std::collections::HashSet;

use bevy::prelude::*;

use super::board::{OpenBoard, Use};
use super::states::ClassState;
use super::{phrases, reading, saved, standings};
use crate::common::causes::Cause;
use crate::common::words::{sentence, t};
use crate::programs::class::rules::board::{MOST_RESULTS, Tally};
use crate::programs::class::rules::finding::{MOST_BYTES, find_all};
use crate::programs::class::rules::record::{Record, RecordError};
use crate::save::Saves;
use crate::shell::dialog::{Choice, Dialog, Field, Form, Shared, Tone};
use crate::shell::files::{PickFile, Upload};
use crate::shell::schedule::FlowSystems;
use crate::shell::stack::{CurrentReply, Dialogs, chose};

pub fn plugin(app: &mut App) {
    app.add_observer(add_file).add_systems(
        PreUpdate,
        (
            ask_for_text.run_if(chose(Use::AddResults)),
            add_pasted.run_if(chose(Add::Pasted)),
            (|mut commands: Commands| commands.trigger(PickFile)).run_if(chose(Add::File)),
        )
            .run_if(in_state(ClassState::Board))
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
enum Add {
    Pasted,
    File,
}

/// An error is a clause, and then nothing has been added.
fn add(
    found: Vec<Result<Record, RecordError>>,
    open: &mut OpenBoard,
    saves: &mut Saves,
) -> Result<Tally, String> {
    saves.reload();
    open.follow(saves);
    let before = open.board.rows().len();
    let tally = open.board.add(found).map_err(|why| why.clause())?;
    let mut new: Vec<_> = open.board.rows()[before..].iter().map(|row| row.text.clone()).collect();
    if saved::board(saves, &open.code).is_none() {
        open.board.truncate(before);
        return Err(t!("class-board-gone"));
    }
    if !saved::has_room_for(&new, &saves.save().classes) {
        open.board.truncate(before);
        return Err(t!("class-no-room"));
    }
    saved::change_board(saves, &open.code, |held| {
        let known: HashSet<_> = held.results.iter().collect();
        new.retain(|text| !known.contains(text));
        new.truncate(MOST_RESULTS.saturating_sub(held.results.len()));
        held.results.extend(new);
    });
    Ok(tally)
}

/// The result of a link.
pub fn add_one(record: Record, open: &mut OpenBoard, saves: &mut Saves) {
    let added = add(vec![Ok(record.clone())], open, saves);
    let row = open.board.rows().iter().find(|row| row.record == record);
    let name = row.map(|row| standings::name(row, open.hides_names)).unwrap_or_default();
    open.news = Some(match added {
        Ok(Tally { new: 0, .. }) => t!("class-added-before", name),
        Ok(_) => t!("class-added", name),
        Err(why) => sentence(&why),
    });
}

fn add_text(text: &str, open: &mut OpenBoard, saves: &mut Saves) -> Result<(), String> {
    let found = find_all(text);
    if found.is_empty() {
        return Err(t!("class-none-found"));
    }
    open.news = Some(phrases::tally(add(found, open, saves)?));
    Ok(())
}

fn prompt(text: &str, problem: Option<String>) -> Dialog {
    let form = Form::of([Field::lines(t!("class-paste")).refusing(text, problem)]);
    Dialog::prompt(t!("class-add-title"), form, Choice::new(t!("class-add-button"), Add::Pasted))
        .line(t!("class-add-line"))
        .offering([Choice::new(t!("class-add-file"), Add::File).picking_file().aside()])
        .on_escape(Shared::Close)
}

fn ask_for_text(mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(prompt("", None));
}

fn add_pasted(
    reply: Res<CurrentReply>,
    (mut open, mut saves, mut dialogs): (ResMut<OpenBoard>, ResMut<Saves>, ResMut<Dialogs>),
) {
    let text = reply.value(0);
    let added = match text.len() {
        ..=MOST_BYTES => add_text(text, &mut open, &mut saves),
        _ => Err(phrases::too_much_text()),
    };
    if let Err(why) = added {
        dialogs.interrupt(prompt(text, Some(sentence(&why))));
    }
}

fn add_file(
    file: On<Upload>,
    open: Option<ResMut<OpenBoard>>,
    (mut saves, mut dialogs): (ResMut<Saves>, ResMut<Dialogs>),
) {
    let Some(mut open) = open else { return };
    dialogs.clear_interruptions();
    let text =
        file.open().map_err(|why| why.clause()).and_then(|file| reading::text_of(file.bytes));
    let added = text.and_then(|text| add_text(&text, &mut open, &mut saves));
    if let Err(why) = added {
        dialogs.notify(t!("class-not-added"), Tone::Bad, sentence(&why));
    }
}
