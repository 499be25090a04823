//! What the reader read, left out or refused, in the player's words.

use crate::common::errors::LocalizedError;
use crate::common::text::{printable, quoted};
use crate::common::words::t;
use crate::programs::lab::rules::DRAWS;
use crate::programs::lab::rules::reading::{
    Column, Content, Group, LONGEST_CELL, MOST_COLUMNS, MOST_GROUPS, Place, ReadError, ReadSummary,
    Role, SkipReason,
};

/// A longer list ends with how many more there are.
const MOST_READ_NAMED: usize = 4;
const MOST_LEFT_OUT_NAMED: usize = 12;
/// What a letter in an older encoding becomes.
const LOST_LETTER: char = char::REPLACEMENT_CHARACTER;

pub fn group_name(group: &Group) -> String {
    let plain = |name: &str| {
        printable(&name.split_whitespace().collect::<Vec<_>>().join(" ")).replace(LOST_LETTER, "?")
    };
    match group {
        Group::Named(name) => plain(name),
        Group::Column(name, at) if name.is_empty() => t!("group-column", column = at + 1),
        Group::Column(name, at) => t!("group-in-column", name = plain(name), column = at + 1),
        Group::Line(name, line) if name.is_empty() => t!("group-line", line),
        Group::Line(name, line) => t!("group-on-line", name = plain(name), line),
    }
}

fn is_nameless(name: &str) -> bool {
    name.is_empty() || name.contains(LOST_LETTER)
}

/// A column's name for use in a sentence: its quoted heading, or else its number.
pub fn column_name(at: usize, heading: &str) -> String {
    if is_nameless(heading) { t!("read-column", column = at + 1) } else { quoted(heading) }
}

pub fn column_names(summary: &ReadSummary, columns: &[usize]) -> String {
    let names = columns.iter().map(|at| column_name(*at, &summary.columns[*at].heading));
    listed(names.collect(), MOST_READ_NAMED, 0).unwrap_or_default()
}

/// What was read, and then what was left out.
pub fn summary_lines(summary: &ReadSummary) -> Vec<String> {
    let throws = summary.throws;
    let names = |role| {
        let names = summary.columns_in(role).map(|(at, column)| column_name(at, &column.heading));
        listed(names.collect(), MOST_READ_NAMED, 0)
    };
    let is_list = summary.heading_line.is_none()
        && summary.columns.iter().all(|column| matches!(column.role, Role::Read | Role::Blank));
    let read = match (summary.content, names(Role::Read)) {
        (Content::Counts, Some(columns)) => t!("read-tally", throws, columns),
        (_, Some(columns)) if !is_list => t!("read-columns", throws, columns),
        _ => t!("read-list", throws),
    };
    let heading = summary.heading_line.map(|line| t!("read-heading", line));
    let faces = names(Role::Faces).map(|columns| t!("read-faces", columns));
    let groups = names(Role::Names).map(|columns| t!("read-names", columns));
    let stray = summary.first_stray.as_ref().map(|at| t!("read-stray", place = place(at)));
    let sheet = summary.sheets.first().map(|name| t!("read-sheet", name = quoted(name)));
    let sorted = summary.has_sorted_rows.then(|| t!("read-sorted"));
    let lost = has_lost_letters(summary).then(|| t!("read-lost-letters"));
    let lines = [
        Some(read),
        sheet,
        heading,
        faces,
        groups,
        sorted,
        left_out(summary),
        bad_cells(summary),
        stray,
        lost,
    ];
    lines.into_iter().flatten().collect()
}

fn has_lost_letters(summary: &ReadSummary) -> bool {
    let is_lost =
        |group: &Group| matches!(group, Group::Line(name, _) if name.contains(LOST_LETTER));
    summary.columns.iter().any(|column| column.heading.contains(LOST_LETTER))
        || summary.groups.iter().chain(&summary.parts).any(is_lost)
}

fn bad_cells(summary: &ReadSummary) -> Option<String> {
    let cell =
        |(at, text): &(Place, String)| t!("left-out-cell", text = quoted(text), place = place(at));
    let cells = summary.bad_cells.iter().map(cell).collect();
    listed(cells, MOST_LEFT_OUT_NAMED, summary.more_bad_cells)
        .map(|things| t!("left-out-cells", things))
}

fn left_out(summary: &ReadSummary) -> Option<String> {
    let column = |(at, column, why): (usize, &Column, SkipReason)| {
        t!("left-out-column", column = column_name(at, &column.heading), why = reason(why))
    };
    let line = |(line, text): &(u64, String)| t!("left-out-line", line, text = quoted(text));
    let lines = summary.comments;
    let comments = (lines > 0).then(|| t!("left-out-comments", lines));
    let all =
        summary.left_out().map(column).chain(comments).chain(summary.skipped.iter().map(line));
    let sheets =
        summary.sheets.iter().skip(1).map(|name| t!("left-out-sheet", name = quoted(name)));
    listed(sheets.chain(all).collect(), MOST_LEFT_OUT_NAMED, summary.more_skipped)
        .map(|things| t!("left-out", things))
}

fn listed(mut things: Vec<String>, most: usize, unnamed: u64) -> Option<String> {
    let more = things.drain(most.min(things.len())..).count() as u64 + unnamed;
    let things = Some(things.join(", ")).filter(|things| !things.is_empty())?;
    Some(if more == 0 { things } else { t!("read-and-more", things, more) })
}

pub fn reason(why: SkipReason) -> String {
    match why {
        SkipReason::RowNumbers => t!("why-row-numbers"),
        SkipReason::Labels => t!("why-labels"),
        SkipReason::Dates => t!("why-dates"),
        SkipReason::Words => t!("why-words"),
        SkipReason::Fractions => t!("why-fractions"),
        SkipReason::Totals => t!("why-totals"),
        SkipReason::Beside => t!("why-beside"),
        SkipReason::Empty => t!("why-empty"),
        SkipReason::NotChosen => t!("why-not-chosen"),
    }
}

fn place(Place { line, column, heading, name }: &Place) -> String {
    let place = if is_nameless(heading) {
        t!("place", line, column = column + 1)
    } else {
        t!("place-headed", line, column = column + 1, heading = quoted(heading))
    };
    if is_nameless(name) { place } else { t!("place-named", place, name = quoted(name)) }
}

impl LocalizedError for ReadError {
    fn message(&self) -> String {
        match self {
            Self::Unreadable(why) => why.clone(),
            Self::Workbook if cfg!(target_arch = "wasm32") => t!("trouble-workbook"),
            Self::Workbook => t!("trouble-bad-workbook"),
            #[cfg(not(target_arch = "wasm32"))]
            Self::NoSuchSheet(name) => t!("trouble-no-sheet", name),
            Self::TwoReadings(columns) => {
                let names = columns.iter().map(|(at, heading)| column_name(*at, heading));
                let columns = listed(names.collect(), MOST_READ_NAMED, 0).unwrap_or_default();
                t!("trouble-two-readings", columns)
            }
            Self::NotText => t!("trouble-not-text"),
            Self::NoThrows => t!("trouble-no-throws"),
            Self::TooManyColumns(line) => t!("trouble-wide", line, most = MOST_COLUMNS),
            Self::TooManyGroups(line) => t!("trouble-groups", line, most = MOST_GROUPS),
            Self::LongCell(at) => t!("trouble-long-cell", place = place(at), most = LONGEST_CELL),
            Self::OpenQuote(at) => t!("trouble-open-quote", place = place(at)),
            Self::BadCell(at, why) => t!("trouble-cell", place = place(at), cause = why.message()),
            Self::NoSuchColumn(name) => t!("trouble-no-column", name),
            Self::MayBeDigits(at) => t!("trouble-digits", place = place(at)),
            Self::MayBeCounts => t!("trouble-counts"),
            Self::NotCounts => t!("trouble-not-counts"),
            Self::TooFew(count) => t!("samples-too-few", least = DRAWS.start(), count),
        }
    }
}
