//! How a file will be read, as its head and the request decide it.

use std::ops::Range;

use super::summary::{Column, ReadSummary, Role, SkipReason};

use super::error::{Place, ReadError};
use super::head::{Dialect, Head};
use super::layout::counts;
use super::layout::counts::{face_named, is_of_counts};
use super::layout::table::{Faces, Table};
use super::layout::{columns, grouping, heading, totals};
use super::request::{By, Content, Request};
use super::rows::{Row, Separator};
use super::vocabulary::suggests_total;

const ROWS_SHOWN: usize = 4;
/// Digits that run together stand in groups of at least this many.
const RUN_OF_DIGITS: usize = 3;
/// No whole number of 64 bits is longer.
const LONGEST_NUMBER: usize = 20;

pub struct Plan {
    pub dialect: Dialect,
    pub first_line: u64,
    pub heading_row: Option<Row>,
    pub total_lines: Vec<u64>,
    pub faces: Option<Faces>,
    /// The columns that say whose a row is.
    pub names: Vec<usize>,
    /// The lines that may have more than `MOST_COLUMNS` cells.
    pub long_lines: Range<u64>,
}

/// Makes the plan, and the summary as it stands before any row is read.
pub fn make(head: &Head, request: &Request) -> Result<(Plan, ReadSummary), ReadError> {
    let mut table = heading::find(head, request);
    let mut summary = ReadSummary::default();
    let mut total_lines = Vec::new();
    let is_list = is_list(&table);
    if is_list {
        table.headings.clear();
        table.heading_row = None;
    } else {
        table.roles = columns::first_roles(&table)?;
        if matches!(request.content, None | Some(Content::Counts)) {
            counts::find(&mut table)?;
        }
        // A tally's fair share is of its rows without their total. Throws have labels to shed first.
        if table.faces.is_some() {
            total_lines = leave_out_rows(&mut table);
        }
        if request.columns.is_empty() {
            summary.doubtful = leave_out_columns(&mut table);
        }
        total_lines.extend(leave_out_rows(&mut table));
    }
    let content = if table.faces.is_some() { Some(Content::Counts) } else { request.content };
    summary.content = content.map_or_else(|| throws_unless_digits(&table), Ok)?;
    let names = grouping::divide(&mut table, &mut summary);
    for (at, &role) in table.roles.iter().enumerate() {
        let heading = table.heading(at).into();
        summary.columns.push(Column { heading, role, holds_faces: table.holds_faces(at) });
    }
    summary.heading_line = table.heading_row.as_ref().map(|row| row.line);
    summary.first_rows = table.body.iter().take(ROWS_SHOWN).map(|sample| sample.texts()).collect();
    let is_plain = table.headings.len() < 2 && table.having(Role::Read).len() == table.roles.len();
    let Table { head: &Head { dialect, .. }, first_line, heading_row, faces, .. } = table;
    let is_any_width = head.is_in_brackets || (is_plain && request.is_generator);
    let long_lines = first_line..if is_any_width { u64::MAX } else { first_line + is_list as u64 };

    Ok((Plan { dialect, first_line, heading_row, total_lines, faces, names, long_lines }, summary))
}

/// A very long line is a list, unless it starts with a name and has other lines below it.
fn is_list(table: &Table) -> bool {
    let Request { columns, by, content, .. } = table.request;
    let names_columns = !columns.is_empty() || matches!(by, By::Value(_));
    let is_one_line = table.body.last().is_some_and(|last| last.row.line == table.first_line);
    let is_long = table
        .body
        .first()
        .is_some_and(|row| row.row.is_too_wide() && (is_one_line || row.kind(0).is_whole()));
    !names_columns
        && *content != Some(Content::Counts)
        && (is_long || table.head.dialect.separator == Separator::Any)
}

/// Returns the columns that may be dice after all.
fn leave_out_columns(table: &mut Table) -> Vec<usize> {
    if matches!(table.faces, Some(Faces::Across(_))) {
        return Vec::new();
    }
    let labels = table.faces.is_none().then(|| columns::leave_out_labels(table));
    totals::columns(table)
        .into_iter()
        .for_each(|at| table.roles[at] = Role::LeftOut(SkipReason::Totals));
    if let Some(doubtful) = labels {
        return doubtful;
    }
    // In a tally, a heading may cast doubt on a column, unless it has as many throws as a sure one.
    let read = table.having(Role::Read);
    let has_count = read.iter().any(|at| is_of_counts(table, *at));
    let is_sure = |at| is_of_counts(table, at) || !(has_count || suggests_total(table.heading(at)));
    let (sure, mut others): (Vec<_>, Vec<_>) = read.iter().partition(|at| is_sure(**at));
    let throws = |at: &usize| table.numbers(*at).into_iter().fold(0, i128::saturating_add);
    others.retain(|at| !sure.is_empty() && !sure.iter().map(throws).any(|sum| sum == throws(at)));
    others.iter().for_each(|at| table.roles[*at] = Role::LeftOut(SkipReason::Totals));
    others
}

/// Takes the rows of totals out of the body, and returns their lines.
fn leave_out_rows(table: &mut Table) -> Vec<u64> {
    let mut lines = totals::rows(table, &table.having(Role::Read));
    // A loaded face may come up as often as all the others together.
    for (place, sample) in table.body.iter().enumerate() {
        let is_face = match table.faces {
            Some(Faces::Down(at)) => face_named(&sample.row.text(at), table.numerals).is_some(),
            _ => table.faces == Some(Faces::InRowOrder) && place < table.numerals.faces(),
        };
        lines.retain(|line| !is_face || *line != sample.row.line);
    }
    table.body.retain(|sample| !lines.contains(&sample.row.line));
    lines
}

/// `314265` could be six throws, or one that is far out of range.
fn throws_unless_digits(table: &Table) -> Result<Content, ReadError> {
    let numerals = table.numerals;
    let cells = table.body.iter().flat_map(|row| (0..row.kinds.len()).map(move |at| (row, at)));
    let is_read = |at: usize| table.roles.get(at).is_none_or(|role| *role == Role::Read);
    let cells: Vec<_> =
        cells.filter(|(row, at)| is_read(*at) && !row.row.cell(*at).is_empty()).collect();
    let Some(&(first, column)) = cells.first() else { return Ok(Content::Throws) };
    let length = first.row.cell(column).len();
    let is_run = |cell: &[u8]| {
        let mut digits = Vec::new();
        (cell.len() == length || cell.len() > LONGEST_NUMBER)
            && numerals.read_digits(cell, &mut digits).is_ok()
            && digits.len() == cell.len()
            && numerals.strays(&digits) == 0
    };
    let runs = || cells.iter().filter(|(sample, at)| is_run(sample.row.cell(*at))).count();
    let could_run = length >= RUN_OF_DIGITS && numerals.low() >= 0 && numerals.bounds.high() <= 9;
    let heading = table.heading(column).into();
    let place = Place { line: first.row.line, column, heading, name: String::new() };
    // The last run may be shorter.
    let are_runs = could_run && runs() >= (cells.len() * 9 / 10).max(1);
    if are_runs { Err(ReadError::MayBeDigits(place)) } else { Ok(Content::Throws) }
}
