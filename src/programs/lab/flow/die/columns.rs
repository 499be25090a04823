//! Changing how a file is read.

use bevy::prelude::*;

use super::bench::{Bench, DieState, SCREEN, Source};
use super::forms::TO_BOARD;
use crate::common::text::{printable, quoted};
use crate::common::words::t;
use crate::programs::lab::flow::readings::column_name;
use crate::programs::lab::rules::reading::{
    By, Column, ColumnName, Content, Grouping, ReadSummary, Request, Role, SkipReason,
};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(DieState::Columns), offer_columns);
    app.add_systems(PreUpdate, take_change.run_if(in_state(SCREEN)).in_set(FlowSystems::Act));
}

enum Change {
    /// Reads a column that was left out, or the other way round.
    Toggle(usize),
    By(By),
    Content(Content),
    Sheet(String),
}

pub fn content_name(content: Content) -> String {
    match content {
        Content::Throws => t!("die-as-throws"),
        Content::Counts => t!("die-as-counts"),
        Content::Digits => t!("die-as-digits"),
    }
}

/// The columns that the player chose, or else those that the reader did.
fn chosen(source: &Source) -> Vec<usize> {
    let index = |name: &ColumnName| if let ColumnName::Index(at) = name { Some(*at) } else { None };
    match &source.summary {
        Some(summary) if source.request.columns.is_empty() => {
            summary.columns_in(Role::Read).map(|(at, _)| at).collect()
        }
        _ => source.request.columns.iter().filter_map(index).collect(),
    }
}

pub fn label(at: usize, column: &Column) -> String {
    match column.heading.as_str() {
        "" => t!("group-column", column = at + 1),
        heading => quoted(heading).trim_matches('"').into(),
    }
}

fn under(heading: String, choices: impl IntoIterator<Item = Choice>) -> Vec<Choice> {
    choices.into_iter().map(|choice| Choice { group: Some(heading.clone()), ..choice }).collect()
}

fn groupings(source: &Source, summary: &ReadSummary) -> Vec<Choice> {
    let names: Vec<_> = summary.columns_in(Role::Names).map(|(at, _)| at).collect();
    let now = match (&source.request.by, &summary.grouping) {
        (By::Layout | By::Likeliest, Grouping::Together) => By::Nothing,
        (By::Layout | By::Likeliest, Grouping::Columns) => By::Columns,
        (By::Layout | By::Likeliest, Grouping::Values) if names.len() == 1 => {
            By::Value(ColumnName::Index(names[0]))
        }
        (By::Layout | By::Likeliest, _) => By::Rows,
        (by, _) => by.clone(),
    };
    let could_name = |(_, column): &(usize, &Column)| {
        matches!(
            column.role,
            Role::Names
                | Role::LeftOut(
                    SkipReason::Words
                        | SkipReason::Labels
                        | SkipReason::Dates
                        | SkipReason::NotChosen
                )
        )
    };
    let by_value = |(at, column): (usize, &Column)| {
        (
            t!("die-by-value", column = column_name(at, &column.heading)),
            By::Value(ColumnName::Index(at)),
        )
    };
    let usual = [
        (t!("die-all"), By::Nothing),
        (t!("die-by-rows"), By::Rows),
        (t!("die-by-columns"), By::Columns),
    ];
    let all = usual
        .into_iter()
        .chain(summary.columns.iter().enumerate().filter(could_name).map(by_value));
    all.map(|(label, by)| Choice::new(label, Change::By(by.clone())).switch(by == now)).collect()
}

fn columns_dialog(source: &Source) -> Dialog {
    let summary = source.summary.as_ref();
    let chosen = chosen(source);
    let content = source.request.content.or(summary.map(|summary| summary.content));
    let contents = [Content::Throws, Content::Counts, Content::Digits].map(|each| {
        Choice::new(content_name(each), Change::Content(each)).switch(Some(each) == content)
    });
    let columns = summary.iter().flat_map(|summary| summary.columns.iter().enumerate());
    let columns = columns.map(|(at, column)| {
        Choice::new(label(at, column), Change::Toggle(at)).switch(chosen.contains(&at))
    });
    let mut sheets = summary.map(|summary| summary.sheets.clone()).unwrap_or_default();
    let now = source.request.sheet.clone().or(sheets.first().cloned());
    sheets.sort();
    let sheets = sheets.into_iter().map(|name| {
        Choice::new(printable(&name), Change::Sheet(name.clone())).switch(Some(name) == now)
    });
    let choices = [
        under(t!("die-which-sheet"), sheets),
        under(t!("die-by"), summary.into_iter().flat_map(|summary| groupings(source, summary))),
        under(t!("die-content"), contents),
        under(t!("die-which-columns"), columns),
        vec![Choice::ok(TO_BOARD)],
    ];
    Dialog::question(t!("die-columns"), choices.concat()).on_escape(TO_BOARD)
}

fn offer_columns(mut bench: ResMut<Bench>, mut dialogs: ResMut<Dialogs>) {
    if let Some(source) = bench.source() {
        dialogs.publish(columns_dialog(source));
    }
}

fn take_change(
    reply: Res<CurrentReply>,
    mut bench: ResMut<Bench>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<DieState>>,
) {
    let Some(change) = reply.answer() else { return };
    let Some(source) = bench.source() else { return };
    match change {
        Change::By(by) => source.request.by = by.clone(),
        Change::Content(content) => source.request.content = Some(*content),
        Change::Sheet(name) => {
            // The columns that are on offer belong to the sheet before.
            source.request = Request {
                sheet: Some(name.clone()),
                by: By::Likeliest,
                ..Request::new(source.request.bounds)
            };
            source.outcome = None;
            return next.set(DieState::Reading);
        }
        Change::Toggle(column) => {
            let mut columns = chosen(source);
            match columns.iter().position(|at| at == column) {
                // With none chosen, the reader would choose again.
                Some(_) if columns.len() == 1 => return,
                Some(place) => _ = columns.remove(place),
                None => columns.push(*column),
            }
            source.request.columns = columns.into_iter().map(ColumnName::Index).collect();
        }
    }
    source.outcome = None;
    dialogs.amend(columns_dialog(source));
}
