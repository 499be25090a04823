//! Says why a file has no verdict yet, shows its first rows, and offers what would give it one.

use bevy::prelude::*;

use super::bench::{Act, Bench, DieState, SCREEN, Source};
use super::columns::{content_name, label};
use super::forms::die_choice;
use crate::common::errors::LocalizedError;
use crate::common::text::{printable, quoted};
use crate::common::words::{either, t};
use crate::programs::lab::flow::readings::{column_names, reason};
use crate::programs::lab::rules::reading::{Content, ReadError, ReadSummary, Request, Role};
use crate::programs::lab::rules::{Change, Offer, Refusal};
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::dialog::{Body, Choice, Dialog, Sheet, Tone};
use crate::shell::schedule::FlowSystems;

/// More columns would not fit a phone.
const MOST_COLUMNS_SHOWN: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_again.run_if(in_state(SCREEN)).in_set(FlowSystems::Act));
}

struct ReadAgain(Request);

/// The start of the file, under a row that says what each column is.
pub struct FirstRows(pub Sheet);

impl Body for FirstRows {
    fn lines(&self) -> Vec<String> {
        let headings: Vec<_> = self.0.columns.iter().map(|(heading, _)| heading.as_str()).collect();
        [headings.join(", ")].into_iter().chain(self.0.lines()).collect()
    }
}

pub fn dialog(source: &Source, Refusal { error, offers }: &Refusal) -> Dialog {
    let others = [
        Choice::new(t!("die-columns"), Act::To(DieState::Columns)).aside(),
        die_choice(source.request.bounds),
        Choice::new(t!("die-choose-file"), Act::ChooseFile).aside().picking_file(),
        Choice::new(t!("die-paste"), Act::To(DieState::Paste)).aside(),
        Choice::cancel(Act::Undo).main(),
    ];
    let is_question = matches!(**error, ReadError::TwoReadings(_) | ReadError::MayBeCounts);
    let title = match source.upload.name.as_str() {
        _ if is_question => t!("die-which-reading"),
        "" => t!("die-cells-refused"),
        name => t!("die-file-refused", file = quoted(name)),
    };
    let dialog = Dialog::question(title, others)
        .offering(offers.iter().map(choice))
        .tone(if is_question { Tone::Plain } else { Tone::Bad })
        .line(printable(&error.sentence()))
        .on_escape(Act::Undo);
    if is_question && !offers.is_empty() { dialog.body(first_rows(offers)) } else { dialog }
}

fn choice(Offer { change, request, summary, .. }: &Offer) -> Choice {
    let label = match change {
        Change::Content(content) => content_name(*content),
        Change::LeaveOut(columns) => t!("die-leave-out", column = column_names(summary, columns)),
        Change::Read(columns) => t!("die-read", column = column_names(summary, columns)),
        Change::SkipBadCells => t!("die-skip-bad"),
        Change::AsDie => t!("die-title"),
    };
    Choice::new(label, ReadAgain(request.clone()))
}

fn part(summary: &ReadSummary, column: usize) -> Option<String> {
    Some(match summary.columns.get(column)?.role {
        Role::Read if summary.content == Content::Counts => t!("part-counts"),
        Role::Read | Role::Blank => t!("part-throws"),
        Role::Faces => t!("part-faces"),
        Role::Names => t!("part-names"),
        Role::LeftOut(why) => reason(why),
    })
}

fn first_rows(offers: &[Offer]) -> FirstRows {
    let summary = &offers[0].summary;
    let parts = |at: usize| {
        let mut parts: Vec<_> =
            offers.iter().filter_map(|offer| part(&offer.summary, at)).collect();
        parts.dedup();
        parts
    };
    // The columns in question come first, where not all can be shown.
    let mut shown: Vec<_> = (0..summary.columns.len()).collect();
    shown.sort_by_cached_key(|at| parts(*at).len() < 2);
    shown.truncate(MOST_COLUMNS_SHOWN);
    shown.sort_unstable();
    let mark = |at: &usize| match &parts(*at)[..] {
        [only] => only.clone(),
        _ if matches!(offers[0].change, Change::LeaveOut(_)) => t!("part-doubtful"),
        several => either(several),
    };
    let cell = |row: &[String], at: usize| {
        row.get(at).map(|text| quoted(text).trim_matches('"').to_owned())
    };
    let cells =
        |row: &Vec<String>| shown.iter().map(|at| cell(row, *at).unwrap_or_default()).collect();
    let share = 1.0 / shown.len() as f32;
    FirstRows(Sheet {
        columns: shown.iter().map(|at| (label(*at, &summary.columns[*at]), share)).collect(),
        rows: [shown.iter().map(mark).collect()]
            .into_iter()
            .chain(summary.first_rows.iter().map(cells))
            .collect(),
        marked: Some(0),
    })
}

fn read_again(
    reply: Res<CurrentReply>,
    mut bench: ResMut<Bench>,
    mut next: ResMut<NextState<DieState>>,
) {
    if let Some(ReadAgain(request)) = reply.answer()
        && let Some(source) = bench.source()
    {
        source.request = request.clone();
        source.outcome = None;
        next.set(DieState::Reading);
    }
}
