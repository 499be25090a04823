//! Which parts of a table each get a verdict: its rows, its columns, or neither.

use super::columns::numbers_a_throw;
use super::table::{Faces, Table, distinct};
use crate::programs::lab::rules::reading::cell::Kind;
use crate::programs::lab::rules::reading::request::By;
use crate::programs::lab::rules::reading::rows::Separator;
use crate::programs::lab::rules::reading::summary::{
    Group, Grouping, ReadSummary, Role, SkipReason,
};
use crate::programs::lab::rules::reading::vocabulary::{
    DICE, NAMES, THROWS, mentions, number_in, says_only,
};

/// A column names dice if each of its values has about this many rows, or more.
const ROWS_OF_A_DIE: usize = 10;
const THROWS_OF_A_DIE: usize = 30;
/// A block of bare numbers that is wider than this is a list, unless it came from a spreadsheet.
const FEW_DICE: usize = 3;

/// Records in the summary what gets a verdict, and returns the columns that name a row.
pub fn divide(table: &mut Table, summary: &mut ReadSummary) -> Vec<usize> {
    let read = table.having(Role::Read);
    let of_dice = column_of_dice(table);
    let mut names = name_columns(table);
    summary.has_sorted_rows = table.faces.is_none() && has_sorted_rows(table, &read);
    let is_across = matches!(table.faces, Some(Faces::Across(_)));
    let has_dice_in_columns = read.len() > 1 && !is_across && !summary.has_sorted_rows;
    summary.grouping = match table.request.by {
        By::Value(_) => Grouping::Values,
        By::Rows => by_rows(table, &names),
        By::Columns => Grouping::Columns,
        By::Nothing => Grouping::Together,
        _ if table.body.len() < 2 => Grouping::Together,
        _ if is_across || has_a_die_to_a_row(table, &read, &names) => by_rows(table, &names),
        _ if has_dice_in_columns && has_a_die_to_a_column(table, &read) => Grouping::Columns,
        By::Likeliest if let Some(column) = of_dice => {
            names = vec![column];
            Grouping::Values
        }
        _ => Grouping::Together,
    };
    let columns = read.iter().map(|at| column_as_group(table, *at)).collect();
    if summary.grouping == Grouping::Columns {
        summary.groups = columns;
    } else if has_dice_in_columns {
        summary.parts = columns;
    }
    if matches!(summary.grouping, Grouping::Rows | Grouping::Values) {
        names.iter().for_each(|at| table.roles[*at] = Role::Names);
    } else if summary.parts.is_empty() {
        summary.could_group_by = of_dice;
    }
    summary.could_group_by.map_or(names, |column| vec![column])
}

fn column_as_group(table: &Table, at: usize) -> Group {
    let heading = table.heading(at);
    let is_unique = table.headings.iter().filter(|other| *other == heading).count() == 1;
    let is_enough = is_unique && !heading.is_empty() && !heading.contains('\u{FFFD}');
    if is_enough { Group::Named(heading.into()) } else { Group::Column(heading.into(), at) }
}

fn names_dice(table: &Table, column: usize) -> bool {
    mentions(table.heading(column), NAMES) || mentions(table.heading(column), DICE)
}

fn distinct_names(table: &Table, columns: &[usize]) -> usize {
    let names = table.body.iter().map(|sample| sample.row.joined(columns.iter().copied()));
    distinct(names.filter(|name| !name.is_empty()))
}

/// A column that is left out, and whose few values each have many rows.
fn column_of_dice(table: &Table) -> Option<usize> {
    let rows = if table.faces.is_some() { table.numerals.faces() } else { ROWS_OF_A_DIE };
    let has_few_values = |at: &usize| {
        // A name may stand only on the first of its rows.
        matches!(table.roles[*at], Role::LeftOut(SkipReason::Words | SkipReason::Labels))
            && (*at == 0 || table.count(*at, |_| true) == table.body.len())
            && (2..=table.body.len() / rows).contains(&distinct_names(table, &[*at]))
    };
    (0..table.roles.len()).filter(has_few_values).min_by_key(|at| !names_dice(table, *at))
}

/// The columns that say whose each row is.
fn name_columns(table: &Table) -> Vec<usize> {
    let first_read = table.roles.iter().position(|role| *role == Role::Read).unwrap_or(0);
    let has_words = |at| table.count(at, |kind| kind == Kind::Word) > 0;
    let is_throw = |at| table.body.iter().all(|sample| says_only(&sample.row.text(at), THROWS));

    let rank = |at: usize| match table.roles[at] {
        Role::Names => Some(0),
        Role::Read
        | Role::Blank
        | Role::Faces
        | Role::LeftOut(SkipReason::Dates | SkipReason::Totals) => None,
        _ if names_dice(table, at) && has_words(at) => Some(1),
        _ if has_words(at) && at < first_read && !is_throw(at) => Some(2),
        _ => names_dice(table, at).then_some(if table.faces.is_some() { 1 } else { 3 }),
    };
    let best = (0..table.roles.len()).filter_map(rank).min();
    (0..table.roles.len()).filter(|at| best.is_some() && rank(*at) == best).collect()
}

/// Two pupils may share a name. A name that keeps coming back is one die.
fn by_rows(table: &Table, names: &[usize]) -> Grouping {
    let keeps_coming_back = (1..=table.body.len() * 2 / 3).contains(&distinct_names(table, names));
    if keeps_coming_back { Grouping::Values } else { Grouping::Rows }
}

fn has_a_die_to_a_row(table: &Table, read: &[usize], names: &[usize]) -> bool {
    let has_lists = read.iter().any(|at| table.count(*at, |kind| kind == Kind::Several) > 0);
    // A program may number a million rows of a few throws each.
    let is_name = |at: &usize| read.len() >= ROWS_OF_A_DIE || table.count(*at, Kind::is_text) > 0;
    let is_long = read.len() >= table.body.len().min(THROWS_OF_A_DIE);
    let is_throw = |text| if is_long { number_in(text).is_some() } else { numbers_a_throw(text) };
    // `Group 1` and the like each head a die, however few rows there are.
    let mut headed = read.iter().filter(|at| !table.heading(**at).is_empty());
    let are_throws = headed.all(|at| is_throw(table.heading(*at)) && !names_dice(table, *at));
    table.faces.is_none()
        && names.iter().any(is_name)
        && (has_lists || (read.len() > 1 && are_throws))
}

fn has_a_die_to_a_column(table: &Table, read: &[usize]) -> bool {
    let is_from_sheet = table.head.dialect.separator == Separator::Mark(b'\t');
    let is_block = read.len() <= FEW_DICE || (is_from_sheet && table.body.len() >= THROWS_OF_A_DIE);
    table.faces.is_some()
        || read.iter().filter(|at| !table.heading(**at).is_empty()).count() > 1
        || (table.headings.is_empty()
            && is_block
            && read.iter().all(|at| table.is_mostly_filled(*at)))
}

/// Whether each row was put in order of size, as a lottery's balls are.
fn has_sorted_rows(table: &Table, read: &[usize]) -> bool {
    let pairs = table
        .body
        .iter()
        .flat_map(|row| read.windows(2).map(|at| [row.kind(at[0]), row.kind(at[1])]));
    let step = |[one, next]: [Kind; 2]| next.number()?.checked_sub(one.number()?);
    let steps: Vec<_> = pairs.filter_map(step).collect();
    // A generator that counts has its rows in order too, but by ones, or from the top down.
    steps.iter().filter(|step| step.unsigned_abs() > 1).count() >= ROWS_OF_A_DIE * 2
        && (steps.iter().all(|step| *step >= 0) || steps.iter().all(|step| *step <= 0))
        && read.iter().all(|at| table.holds_faces(*at) && !table.numbers(*at).is_sorted())
}
