//! How a file will be read, as its head and the request decide it.

use super::account::{Account, Column, Group, Grouping, Role, Why};
use super::cell::Kind;
use super::columns::{self, having};
use super::counts::{self, Faces};
use super::grouping;
use super::head::{Dialect, Head, Sample};
use super::request::{By, Content, Request};
use super::rows::{Row, Separator};
use super::table::{Table, is_series};
use super::trouble::{Place, Trouble};

/// Digits that run together stand in groups of at least this many.
const RUN_OF_DIGITS: usize = 3;
/// No whole number of 64 bits is longer.
const LONGEST_NUMBER: usize = 20;

pub struct Plan {
    pub dialect: Dialect,
    pub first_line: u64,
    pub heading_row: Option<Row>,
    pub skips_totals: bool,
    pub faces: Option<Faces>,
    /// The role of any column beyond those of the head.
    pub further_columns: Role,
    pub long_lines: LongLines,
}

/// What to make of a line with more cells than a table may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LongLines {
    Refused,
    /// It is a list if it is the only line.
    Alone,
    Welcome,
}

/// Also gives the account as it stands before any row is read.
pub fn make(head: &Head, request: &Request) -> Result<(Plan, Account), Trouble> {
    let mut table = Table::find(head);
    refuse_wide_table(&table)?;
    let starts_long = table.body.first().is_some_and(|first| first.row.is_too_wide());
    let is_unasked = request.columns.is_empty() && !matches!(request.by, By::Value(_));
    let is_list = starts_long
        || (head.dialect.separator == Separator::Any
            && is_unasked
            && request.content != Some(Content::Counts));
    if is_list {
        (table.headings, table.heading_row) = (Vec::new(), None);
    }
    let (mut roles, faces) =
        if is_list { (Vec::new(), None) } else { roles_and_faces(&table, request)? };
    if request.content.is_none() && faces.is_none() {
        refuse_run_of_digits(&table, &roles)?;
    }
    let grouping = if is_list {
        Grouping::Together
    } else {
        grouping::choose(&table, &roles, faces.as_ref(), &request.by)?
    };
    if let Grouping::Rows(names) | Grouping::Values(names) = &grouping {
        roles
            .iter_mut()
            .enumerate()
            .filter(|(at, _)| names.contains(at))
            .for_each(|(_, role)| *role = Role::Names);
    }
    let is_plain = table.headings.len() < 2
        && roles.iter().all(|role| matches!(role, Role::Read | Role::Blank));
    let plan = Plan {
        dialect: head.dialect,
        first_line: table.first_line,
        heading_row: table.heading_row.clone(),
        skips_totals: table.skips_totals,
        further_columns: if request.columns.is_empty() || is_list {
            Role::Blank
        } else {
            Role::LeftOut(Why::NotChosen)
        },
        long_lines: match () {
            () if head.is_in_brackets || (is_plain && request.is_generator) => LongLines::Welcome,
            () if is_list => LongLines::Alone,
            () => LongLines::Refused,
        },
        faces,
    };
    let content = if plan.faces.is_some() {
        Content::Counts
    } else {
        request.content.unwrap_or(Content::Throws)
    };
    if is_list && (content == Content::Counts || !is_unasked) {
        return Err(Trouble::TooManyColumns(table.first_line));
    }
    Ok((plan, open_account(&table, &roles, content, grouping)))
}

fn roles_and_faces(
    table: &Table,
    request: &Request,
) -> Result<(Vec<Role>, Option<Faces>), Trouble> {
    let mut roles = columns::by_content(table);
    let chosen = request.columns.iter().map(|name| columns::named(table, name));
    let chosen = chosen.collect::<Result<Vec<_>, _>>()?.concat();
    let by =
        if let By::Value(name) = &request.by { columns::named(table, name)? } else { Vec::new() };
    for (column, role) in roles.iter_mut().enumerate() {
        if by.contains(&column) {
            *role = Role::Names;
        } else if chosen.contains(&column) {
            *role = Role::Read;
        } else if !chosen.is_empty() && matches!(role, Role::Read | Role::Blank) {
            *role = Role::LeftOut(Why::NotChosen);
        }
    }
    let faces = counts::find(table, &mut roles, request.content)?;
    if faces.is_none() && chosen.is_empty() {
        columns::leave_out_other_numbers(table, &mut roles);
    }
    Ok((roles, faces))
}

fn open_account(table: &Table, roles: &[Role], content: Content, grouping: Grouping) -> Account {
    let column =
        |(at, role): (usize, &Role)| Column { heading: table.heading(at).into(), role: *role };
    let group = |at: usize| {
        let heading = table.heading(at);
        let is_unique = table.headings.iter().filter(|other| *other == heading).count() == 1;
        if is_unique && !heading.is_empty() {
            Group::Named(heading.into())
        } else {
            Group::Column(heading.into(), at)
        }
    };
    let groups = having(roles, Role::Read).into_iter().map(group);
    Account {
        content,
        columns: roles.iter().enumerate().map(column).collect(),
        heading_line: table.heading_row.as_ref().map(|row| row.line),
        groups: groups.filter(|_| grouping == Grouping::Columns).collect(),
        could_group_by: grouping::column_of_dice(table, roles),
        grouping,
        comments: 0,
        skipped: Vec::new(),
        more_skipped: 0,
        first_stray: None,
    }
}

/// A very long line is a list, unless it has a name or is a heading.
fn refuse_wide_table(table: &Table) -> Result<(), Trouble> {
    let is_of_table = |sample: &&Sample| {
        let numbers: Vec<_> =
            sample.kinds.iter().take(10).filter_map(|kind| kind.number()).collect();
        let has_line_below =
            table.head.samples.last().is_some_and(|last| last.row.line > sample.row.line);
        sample.row.line < table.first_line
            || (sample.row.first_column == 0
                && !sample.kind(0).is_whole()
                && (has_line_below || is_series(&numbers)))
    };
    let mut wide = table.head.samples.iter().filter(|sample| sample.row.is_too_wide());
    wide.find(is_of_table).map_or(Ok(()), |sample| Err(Trouble::TooManyColumns(sample.row.line)))
}

/// `314265` could be six throws, or one that is far out of range.
fn refuse_run_of_digits(table: &Table, roles: &[Role]) -> Result<(), Trouble> {
    let numerals = table.head.dialect.numerals;
    if numerals.bounds.low() < 0 || numerals.bounds.high() > 9 {
        return Ok(());
    }
    let is_read = |at: &usize| roles.get(*at).is_none_or(|role| *role == Role::Read);
    let cells: Vec<_> = (table.body.iter())
        .flat_map(|sample| (0..sample.kinds.len()).filter(is_read).map(move |at| (*sample, at)))
        .filter(|(sample, at)| sample.kind(*at) != Kind::Empty)
        .collect();
    let Some(&(first, column)) = cells.first() else { return Ok(()) };
    let length = first.row.cell(column).len();
    let is_run = |cell: &[u8]| {
        let mut digits = Vec::new();
        (cell.len() == length || cell.len() > LONGEST_NUMBER)
            && numerals.read_digits(cell, &mut digits).is_ok()
            && digits.len() == cell.len()
            && digits.iter().all(|digit| numerals.holds(*digit))
    };
    // The last run may be shorter.
    let runs = cells.iter().filter(|(sample, at)| is_run(sample.row.cell(*at))).count();
    if length >= RUN_OF_DIGITS && runs > 0 && (runs + 1) * 10 >= cells.len() * 9 {
        let heading = table.heading(column).into();
        return Err(Trouble::MayBeDigits(Place { line: first.row.line, column, heading }));
    }
    Ok(())
}
