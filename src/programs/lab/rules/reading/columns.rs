//! What each column of a table holds.

use std::collections::BTreeSet;

use super::account::{Role, Why};
use super::cell::Kind;
use super::request::ColumnName;
use super::table::{Table, is_series};
use super::trouble::Trouble;
use super::vocabulary::{
    COUNTS, DATES, DICE, FACES, NAMES, RESULTS, ROW_NUMBERS, THROWS, TOTALS, mentions, number_in,
    says_only, words_of,
};
use crate::common::text::{folded, quoted, trimmed};

/// Throws do not take equal steps for so many rows by chance, nor keep any order for the second.
const ROWS_OF_EQUAL_STEPS: usize = 5;
const ROWS_IN_ORDER: usize = 20;
/// A table with one throw to a row has few columns of numbers.
const FEW_COLUMNS: usize = 4;

/// Each column that `name` stands for.
pub fn named(table: &Table, name: &ColumnName) -> Result<Vec<usize>, Trouble> {
    let typed = match name {
        ColumnName::Index(index) => return Ok(vec![*index]),
        ColumnName::Typed(typed) => typed,
    };
    let wanted = folded(typed);
    let is_headed_so = |at: &usize| !wanted.is_empty() && folded(table.heading(*at)) == wanted;
    let mut found: Vec<_> = (0..table.width()).filter(is_headed_so).collect();
    if found.is_empty() {
        let number = trimmed(typed).parse::<usize>().ok();
        found.extend(
            number.filter(|number| (1..=table.width()).contains(number)).map(|number| number - 1),
        );
    }
    if found.is_empty() { Err(Trouble::NoSuchColumn(quoted(typed))) } else { Ok(found) }
}

pub fn having(roles: &[Role], role: Role) -> Vec<usize> {
    (0..roles.len()).filter(|at| roles[*at] == role).collect()
}

/// Tells the columns of numbers from the rest.
pub fn by_content(table: &Table) -> Vec<Role> {
    let mut roles: Vec<_> = (0..table.width()).map(|column| content_of(table, column)).collect();
    // `Throw 7` is like `Throw 6`, whatever was typed under it.
    let stem = |column| number_in(table.heading(column)).map(|_| words_of(table.heading(column)));
    let stems: BTreeSet<_> = having(&roles, Role::Read).into_iter().filter_map(stem).collect();
    for (column, role) in roles.iter_mut().enumerate() {
        if *role != Role::Blank && stem(column).is_some_and(|stem| stems.contains(&stem)) {
            *role = Role::Read;
        }
    }
    // Reading it will then say which cell is no number.
    if !roles.contains(&Role::Read)
        && let Some(last) = roles.iter_mut().rfind(|role| **role != Role::Blank)
    {
        *last = Role::Read;
    }
    roles
}

fn content_of(table: &Table, column: usize) -> Role {
    let count = |is_so: fn(Kind) -> bool| table.filled(column).filter(|kind| is_so(*kind)).count();
    let (filled, whole, texts) = (count(|_| true), count(Kind::is_whole), count(Kind::is_text));
    let (heading, is_headed) = (table.heading(column), !table.headings.is_empty());
    // A column that may be throws gone wrong is read, so that its first bad cell is named.
    let may_be_throws = whole * 5 >= filled
        || (texts == 0 && (whole > 0 || filled < 3))
        || (filled < 2 && !is_headed);
    if filled == 0 {
        Role::Blank
    } else if count(|kind| kind == Kind::Fraction) * 2 > filled {
        // A count of `3.246` may have a mark for its thousands.
        if is_headed && !says_only(heading, COUNTS) {
            Role::LeftOut(Why::Fractions)
        } else {
            Role::Read
        }
    } else if may_be_throws {
        Role::Read
    } else if count(|kind| kind == Kind::Date) * 2 > filled || says_only(heading, DATES) {
        Role::LeftOut(Why::Dates)
    } else {
        Role::LeftOut(Why::Words)
    }
}

/// Leaves out the columns whose numbers are not throws. A lone column always is.
pub fn leave_out_other_numbers(table: &Table, roles: &mut [Role]) {
    let numeric = having(roles, Role::Read);
    let mut others: Vec<(usize, Why)> = Vec::new();
    for (place, &column) in numeric.iter().enumerate() {
        let is_leading = others.len() == place;
        others.extend(why_not_throws(table, column, &numeric, is_leading).map(|why| (column, why)));
    }
    // If every column looks so, they are a generator that counts, or totals beside row numbers.
    if others.len() == numeric.len() {
        let is_plain_index = |first: usize| {
            !table.is_in_range(first) && numeric.iter().any(|other| table.is_in_range(*other))
        };
        others.truncate(1);
        others.retain(|(first, _)| is_plain_index(*first));
    }
    for (column, why) in others {
        roles[column] = Role::LeftOut(why);
    }
}

pub fn is_of_totals(heading: &str) -> bool {
    mentions(heading, TOTALS) || heading.contains('%')
}

fn why_not_throws(
    table: &Table,
    column: usize,
    numeric: &[usize],
    is_leading: bool,
) -> Option<Why> {
    let (heading, numbers) = (table.heading(column), table.numbers(column));
    let is_plain = |list| number_in(heading).is_none() && says_only(heading, list);
    let has_results_beside = || {
        let is_of_results = |other: &usize| {
            [RESULTS, FACES, THROWS].iter().any(|list| mentions(table.heading(*other), list))
                && !counts_rows(table, *other)
        };
        numeric.iter().filter(|other| **other != column).any(is_of_results)
    };
    let is_narrow = numeric.len() <= FEW_COLUMNS;
    if (is_leading || is_narrow || !table.is_in_range(column)) && counts_rows(table, column) {
        Some(Why::RowNumbers)
    } else if is_of_totals(heading) {
        Some(Why::Totals)
    } else if is_plain(DATES) && (!table.is_in_range(column) || numbers.is_sorted()) {
        Some(Why::Dates)
    } else if is_plain(NAMES)
        || (is_plain(DICE) && has_results_beside())
        || (is_narrow && number_in(heading).is_none() && keeps_order(&numbers))
    {
        Some(Why::Labels)
    } else {
        is_beside(table, column, numeric[0]).then_some(Why::Beside)
    }
}

pub fn counts_rows(table: &Table, column: usize) -> bool {
    let (heading, numbers) = (table.heading(column), table.numbers(column));
    let steps: Vec<_> = numbers.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect();
    let Some(&first_step) = steps.first() else { return false };
    let is_headed_so = (heading.is_empty() && !table.headings.is_empty())
        || heading == "#"
        || (number_in(heading).is_none()
            && (mentions(heading, ROW_NUMBERS) || mentions(heading, THROWS)));
    let by_ones = steps.iter().filter(|step| **step == 1).count();
    (is_headed_so && is_series(&numbers))
        || (numbers.len() >= ROWS_OF_EQUAL_STEPS && first_step != 0 && steps.iter().all(|step| *step == first_step))
        // Some rows may have been deleted, or the count may start again.
        || (numbers.len() >= ROWS_OF_EQUAL_STEPS * 2 && by_ones * 5 >= steps.len() * 4)
        || (numbers.len() >= ROWS_OF_EQUAL_STEPS * 2 && steps.iter().all(|step| *step > 0))
}

/// As the numbers of dice do, when each has its rows together or they take turns.
fn keeps_order(numbers: &[i128]) -> bool {
    let distinct = numbers.iter().collect::<BTreeSet<_>>().len();
    let longest_run = numbers.chunk_by(|one, next| one == next).map(<[_]>::len).max().unwrap_or(0);
    let takes_turns = || numbers.iter().zip(&numbers[distinct..]).all(|(one, later)| one == later);
    numbers.len() >= ROWS_IN_ORDER
        && distinct > 1
        && ((numbers.is_sorted() && longest_run * 3 <= numbers.len() * 2)
            || (distinct * 2 <= numbers.len() && takes_turns()))
}

/// A few cells beyond a gap, as a tally beside the throws is.
fn is_beside(table: &Table, column: usize, first: usize) -> bool {
    let is_gap = |at| table.heading(at).is_empty() && table.filled(at).next().is_none();
    table.filled(column).count() * 2 < table.body.len() && (first..column).any(is_gap)
}
