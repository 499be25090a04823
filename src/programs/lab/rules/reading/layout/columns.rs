//! What each column of a table holds.

use super::table::{FEW_COLUMNS, Table, distinct, is_series};
use crate::common::text::{folded, quoted, trimmed};
use crate::programs::lab::rules::reading::cell::Kind;
use crate::programs::lab::rules::reading::error::ReadError;
use crate::programs::lab::rules::reading::request::{By, ColumnName};
use crate::programs::lab::rules::reading::summary::{Role, SkipReason};
use crate::programs::lab::rules::reading::vocabulary::*;

/// This many numbers do not count up by ones by chance, and `ROWS_RISING` do not keep rising.
const ROWS_COUNTING_UP: usize = 5;
const ROWS_RISING: usize = 10;

/// Tells the columns of numbers from the rest, or takes those that the request names.
pub fn first_roles(table: &Table) -> Result<Vec<Role>, ReadError> {
    let width = table.body.iter().map(|row| row.kinds.len()).fold(table.headings.len(), usize::max);
    let mut roles: Vec<_> = (0..width).map(|at| by_content(table, at)).collect();
    // `Throw 7` is like `Throw 6`, whatever was typed under it.
    let stem = |at| number_in(table.heading(at)).map(|_| words_of(table.heading(at)));
    let stems = (0..width).filter(|at| roles[*at] == Role::Read).map(stem);
    let stems: Vec<_> = stems.filter(Option::is_some).collect();
    let chosen = table.request.columns.iter().map(|name| named(table, name, width));
    let chosen = chosen.collect::<Result<Vec<_>, _>>()?.concat();
    let by = if let By::Value(by) = &table.request.by { named(table, by, width)? } else { vec![] };
    // With no numbers, the last column is read, so that its first bad cell is named.
    let last_resort = (!roles.contains(&Role::Read)).then(|| width.saturating_sub(1));
    for (at, role) in roles.iter_mut().enumerate() {
        let is_alike = stems.contains(&stem(at)) || Some(at) == last_resort;
        if by.contains(&at) {
            *role = Role::Names;
        } else if chosen.contains(&at) || (chosen.is_empty() && is_alike && *role != Role::Blank) {
            *role = Role::Read;
        } else if !chosen.is_empty() && matches!(role, Role::Read | Role::Blank) {
            *role = Role::LeftOut(SkipReason::NotChosen);
        }
    }
    Ok(roles)
}

fn named(table: &Table, name: &ColumnName, width: usize) -> Result<Vec<usize>, ReadError> {
    let typed = match name {
        ColumnName::Index(index) => return Ok(vec![*index]),
        ColumnName::Typed(typed) => trimmed(typed),
    };
    let is_headed_so = |at: &usize| folded(table.heading(*at)) == folded(typed);
    let mut found: Vec<_> = (0..width).filter(|at| !typed.is_empty() && is_headed_so(at)).collect();
    let (first, last) = typed.split_once('-').unwrap_or((typed, typed));
    if let (true, Ok(first @ 1..), Ok(last)) = (found.is_empty(), first.parse(), last.parse()) {
        found.extend((0..width).filter(|at| last <= width && (first..=last).contains(&(at + 1))));
    }
    if found.is_empty() { Err(ReadError::NoSuchColumn(quoted(typed))) } else { Ok(found) }
}

fn by_content(table: &Table, at: usize) -> Role {
    let filled = table.count(at, |_| true);
    let whole = table.count(at, Kind::is_whole);
    let is_mostly = |wanted| table.count(at, |kind| kind == wanted) * 2 > filled;
    let has_heading = !table.headings.is_empty();
    // A column that may be throws gone wrong is read, so that its first bad cell is named.
    let may_be_throws = whole * 5 >= filled
        || (table.count(at, Kind::is_text) == 0 && (whole > 0 || filled < 3))
        || (filled < 2 && !has_heading);
    // A count of `3.246` may have a mark for its thousands.
    let may_be_grouped = !has_heading || table.is_headed(at, &[COUNTS]);
    match () {
        () if filled == 0 => Role::Blank,
        () if is_mostly(Kind::Fraction) && may_be_grouped => Role::Read,
        () if is_mostly(Kind::Fraction) => Role::LeftOut(SkipReason::Fractions),
        () if may_be_throws => Role::Read,
        () if is_mostly(Kind::Date) || table.is_headed(at, &[DATES]) => {
            Role::LeftOut(SkipReason::Dates)
        }
        () => Role::LeftOut(SkipReason::Words),
    }
}

/// Leaves out the columns whose numbers are not throws. Returns those that may be, after all.
pub fn leave_out_labels(table: &mut Table) -> Vec<usize> {
    let read = table.having(Role::Read);
    let why = |at: &usize| Some((*at, why_not_throws(table, *at, &read)?));
    let mut labels: Vec<_> = read.iter().filter_map(why).collect();
    // If every column looks like labels, they are a generator that counts, unless the sheet is not
    // filled in.
    if labels.len() == read.len() && table.roles.last() != Some(&Role::Blank) {
        let has_throws = read.iter().any(|at| table.holds_faces(*at));
        labels.retain(|(at, _)| has_throws && !table.holds_faces(*at));
    }
    labels.iter().for_each(|(at, why)| table.roles[*at] = Role::LeftOut(*why));
    labels.retain(|(at, why)| *why != SkipReason::RowNumbers && table.holds_faces(*at));
    labels.iter().map(|(at, _)| *at).filter(|at| !is_regular(&table.numbers(*at))).collect()
}

fn why_not_throws(table: &Table, at: usize, read: &[usize]) -> Option<SkipReason> {
    let numbers = table.numbers(at);
    let holds_faces = table.holds_faces(at);
    let is_headed = |lists| number_in(table.heading(at)).is_none() && table.is_headed(at, lists);
    let last = read[read.len() - 1];
    let has_results = read.len() <= FEW_COLUMNS && table.is_headed(last, &[RESULTS, THROWS]);
    let is_orderly = distinct(&numbers) > 1 && (numbers.is_sorted() || is_regular(&numbers));
    // Row numbers may start again for each pupil, but then they are not the faces in turn.
    let starts_again = numbers.len() >= ROWS_RISING
        && numbers.windows(2).filter(|pair| is_series(pair)).count() * 3 >= numbers.len() * 2
        && distinct(&numbers) != table.numerals.faces()
        && (is_headed(&[ROW_NUMBERS, THROWS]) || !(holds_faces || table.request.is_generator));
    let is_gap = |at| table.heading(at).is_empty() && table.count(at, |_| true) == 0;
    if counts_rows(table, at, at == read[0]) || starts_again {
        Some(SkipReason::RowNumbers)
    } else if suggests_total(table.heading(at)) {
        (!holds_faces).then_some(SkipReason::Totals)
    } else if is_headed(&[DATES, NAMES, DICE]) && (!holds_faces || is_orderly || has_results) {
        Some(if is_headed(&[DATES]) { SkipReason::Dates } else { SkipReason::Labels })
    } else if (holds_faces || at < last) && is_beside_numbered_throws(table, at, read) {
        Some(SkipReason::Labels)
    } else {
        (!table.is_mostly_filled(at) && (read[0]..at).any(is_gap)).then_some(SkipReason::Beside)
    }
}

/// Row numbers count up and never repeat. A few could be luck, unless they lead their rows.
fn counts_rows(table: &Table, at: usize, is_first: bool) -> bool {
    let mut numbers = table.numbers(at);
    let has_no_name = !table.headings.is_empty() && ["", "#"].contains(&table.heading(at));
    let has_strays = table.numerals.strays(&numbers) > usize::from(!is_first);
    if has_strays && is_first && numbers.len() >= ROWS_RISING && numbers.contains(&1) {
        // The sheet may have been sorted by name since.
        numbers.sort_unstable();
    }
    let fewest = match is_series(&numbers) {
        true if is_first && (has_no_name || table.is_headed(at, &[ROW_NUMBERS, THROWS])) => 2,
        true if is_first && numbers.first() == Some(&1) => 3,
        is_series if has_strays || (is_series && is_first) => ROWS_COUNTING_UP,
        _ => ROWS_RISING,
    };
    numbers.len() >= fewest && numbers.is_sorted_by(|one, next| one < next)
}

/// As in `Table,1,2,3,4,5`, where the numbered columns are the throws of each row.
fn is_beside_numbered_throws(table: &Table, at: usize, read: &[usize]) -> bool {
    let headings = read.iter().map(|at| table.heading(*at));
    let numbered = headings.filter(|text| number_in(text).is_some());
    let is_long = |fewest| numbered.clone().nth(ROWS_COUNTING_UP.max(fewest) - 1).is_some();
    let are_throws = |heading| is_long(if numbers_a_throw(heading) { 0 } else { table.body.len() });
    number_in(table.heading(at)).is_none()
        && numbered
            .clone()
            .next()
            .is_some_and(|first| number_in(first) == Some(1) && are_throws(first))
}

/// Whether a heading numbers a throw, as in `7` or `Throw 7`.
pub fn numbers_a_throw(heading: &str) -> bool {
    number_in(heading).is_some() && (words_of(heading).is_empty() || says_only(heading, THROWS))
}

/// Whether the numbers look like labels of dice or tables: they take turns, or each has an equal
/// block of rows.
fn is_regular(numbers: &[i128]) -> bool {
    let values = distinct(numbers);
    let blocks: Vec<_> = numbers.chunk_by(|one, next| one == next).map(<[_]>::len).collect();
    let takes_turns = numbers.iter().zip(&numbers[values..]).all(|(one, later)| one == later);
    let has_blocks = blocks.len() == values && distinct(blocks.iter().rev().skip(1)) == 1;
    values * 2 <= numbers.len() && (takes_turns || has_blocks)
}
