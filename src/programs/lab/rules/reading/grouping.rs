//! Which parts of a table each get a verdict: its rows, its columns, or neither.

use std::collections::BTreeSet;

use super::account::{Grouping, Role, Why};
use super::cell::Kind;
use super::columns::{having, named};
use super::counts::Faces;
use super::request::By;
use super::rows::Separator;
use super::table::Table;
use super::trouble::Trouble;
use super::vocabulary::{DICE, NAMES, NOTES, THROWS, mentions, number_in, says_only, words_of};

/// A column names dice if each of its values has about this many rows, or more.
const ROWS_OF_A_DIE: usize = 10;
/// A block of bare numbers that is wider than this is a list, unless it came from a spreadsheet.
const FEW_DICE: usize = 3;

pub fn choose(
    table: &Table,
    roles: &[Role],
    faces: Option<&Faces>,
    by: &By,
) -> Result<Grouping, Trouble> {
    Ok(match by {
        By::Nothing => Grouping::Together,
        By::Columns => Grouping::Columns,
        By::Rows => by_rows(table, name_columns(table, roles)),
        By::Value(name) => Grouping::Values(named(table, name)?),
        By::Layout => by_layout(table, roles, faces),
        By::Likeliest => match (by_layout(table, roles, faces), column_of_dice(table, roles)) {
            (Grouping::Together, Some(column)) => Grouping::Values(vec![column]),
            (grouping, _) => grouping,
        },
    })
}

/// A column that is left out, and whose few values each have many rows.
pub fn column_of_dice(table: &Table, roles: &[Role]) -> Option<usize> {
    let names_dice = |column: &usize| {
        matches!(roles[*column], Role::LeftOut(Why::Words | Why::Labels))
            && !mentions(table.heading(*column), NOTES)
            && table.filled(*column).count() == table.body.len()
            && (2..=table.body.len() / fewest_rows(table, roles))
                .contains(&distinct(table, &[*column]))
    };
    let is_headed_so =
        |column: &usize| [NAMES, DICE].iter().any(|list| mentions(table.heading(*column), list));
    let candidates: Vec<_> = (0..roles.len()).filter(names_dice).collect();
    candidates.iter().copied().find(is_headed_so).or(candidates.first().copied())
}

fn fewest_rows(table: &Table, roles: &[Role]) -> usize {
    if roles.contains(&Role::Faces) {
        table.head.dialect.numerals.bounds.width().min(ROWS_OF_A_DIE as u128) as usize
    } else {
        ROWS_OF_A_DIE
    }
}

fn by_layout(table: &Table, roles: &[Role], faces: Option<&Faces>) -> Grouping {
    let (read, names) = (having(roles, Role::Read), name_columns(table, roles));
    let has_rows = table.body.len() > 1;
    match faces {
        Some(Faces::Across(_)) if has_rows => by_rows(table, names),
        Some(Faces::Down(_) | Faces::InRowOrder) if read.len() > 1 => Grouping::Columns,
        Some(_) => Grouping::Together,
        None if has_rows && has_a_die_to_a_row(table, &read, &names) => by_rows(table, names),
        None if has_rows && read.len() > 1 && has_a_die_to_a_column(table, &read) => {
            Grouping::Columns
        }
        None => Grouping::Together,
    }
}

/// Two pupils may share a name. A name that keeps coming back is one die.
fn by_rows(table: &Table, names: Vec<usize>) -> Grouping {
    let keeps_coming_back =
        !names.is_empty() && distinct(table, &names) * 3 <= table.body.len() * 2;
    if keeps_coming_back { Grouping::Values(names) } else { Grouping::Rows(names) }
}

fn distinct(table: &Table, columns: &[usize]) -> usize {
    let names = table
        .body
        .iter()
        .map(|sample| columns.iter().map(|at| sample.row.cell(*at)).collect::<Vec<_>>());
    names.collect::<BTreeSet<_>>().len()
}

fn name_columns(table: &Table, roles: &[Role]) -> Vec<usize> {
    let first_read = roles.iter().position(|role| *role == Role::Read).unwrap_or(0);
    let those = |whys: &[Why], is_wanted: &dyn Fn(usize) -> bool| -> Vec<usize> {
        let is_left_out = |at: usize| whys.iter().any(|why| roles[at] == Role::LeftOut(*why));
        let is_filled = |at: usize| table.filled(at).count() * 2 > table.body.len();
        (0..roles.len()).filter(|at| is_left_out(*at) && is_filled(*at) && is_wanted(*at)).collect()
    };
    let is_headed_so =
        |at: usize| mentions(table.heading(at), NAMES) || says_only(table.heading(at), DICE);
    let is_leading = |at: usize| {
        let names_throws = table.body.iter().all(|sample| says_only(&sample.row.text(at), THROWS));
        at < first_read && !names_throws && table.filled(at).any(|kind| kind == Kind::Word)
    };
    let words = [Why::Words, Why::NotChosen];
    let has_words = |at: usize| table.filled(at).any(Kind::is_text);
    let choices = [
        those(&words, &|at| is_headed_so(at) && has_words(at)),
        those(&words, &is_leading),
        those(&[Why::Labels, Why::RowNumbers, Why::NotChosen], &is_headed_so),
    ];
    choices.into_iter().find(|names| !names.is_empty()).unwrap_or_default()
}

fn has_a_die_to_a_row(table: &Table, read: &[usize], names: &[usize]) -> bool {
    let has_lists = read.iter().any(|at| table.filled(*at).any(|kind| kind == Kind::Several));
    let numbers_throws = |at: &usize| {
        let heading = table.heading(*at);
        heading.is_empty()
            || (number_in(heading).is_some()
                && (words_of(heading).is_empty() || says_only(heading, THROWS)))
    };
    // `Group 1` and the like each head a die, however few rows there are.
    let names_dice =
        read.iter().any(|at| [NAMES, DICE].iter().any(|list| mentions(table.heading(*at), list)));
    // A program may number a million rows of a few throws each.
    let is_named =
        names.iter().any(|at| table.filled(*at).any(Kind::is_text)) || read.len() >= ROWS_OF_A_DIE;
    let is_long = read.len() >= table.body.len().min(ROWS_OF_A_DIE * 3)
        && read.iter().all(|at| number_in(table.heading(*at)).is_some());
    is_named
        && !names.is_empty()
        && (has_lists
            || (read.len() > 1 && !names_dice && (read.iter().all(numbers_throws) || is_long)))
}

fn has_a_die_to_a_column(table: &Table, read: &[usize]) -> bool {
    if !table.headings.is_empty() {
        return read.iter().filter(|at| !table.heading(**at).is_empty()).count() > 1;
    }
    let is_from_sheet = table.head.dialect.separator == Separator::Mark(b'\t');
    let are_filled = read.iter().all(|at| table.filled(*at).count() * 2 > table.body.len());
    are_filled
        && (read.len() <= FEW_DICE || (is_from_sheet && table.body.len() >= ROWS_OF_A_DIE * 3))
}
