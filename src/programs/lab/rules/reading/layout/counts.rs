//! Finds a tally: how often each face came up, in place of the throws.

use super::table::{FEW_COLUMNS, Faces, Table, distinct, is_series};
use super::totals;
use crate::programs::lab::rules::reading::cell::NumberParser;
use crate::programs::lab::rules::reading::error::ReadError;
use crate::programs::lab::rules::reading::request::Content;
use crate::programs::lab::rules::reading::summary::{Role, SkipReason};
use crate::programs::lab::rules::reading::vocabulary::*;

/// With so many numbers, their spread tells throws from counts.
const SIGNIFICANT_CELLS: usize = 100;

/// The face that a label such as `3`, `Face 3`, `Number of 3s`, `Threes` or `Heads` stands for.
pub fn face_named(label: &str, numerals: NumberParser) -> Option<i128> {
    let words = words_of(label);
    let is_about_face = says_only(label, FACES) || words.last().is_some_and(|last| last == "s");
    let is_it = |name: &&str| matches!(words.concat().strip_prefix(name), Some("" | "s" | "es"));
    let mut sides = words.iter().filter(|word| word.len() > 1 || words.len() == 1);
    (numerals.one(label).ok())
        .or_else(|| if is_about_face { number_in(label) } else { None })
        .or_else(|| sides.find_map(|word| numerals.side_of_coin(word)))
        .or_else(|| Some(SMALL_NUMBERS.iter().position(is_it)? as i128 + 1))
        .filter(|face| numerals.holds(*face))
}

/// If the table is a tally, says where its faces are, and gives its columns their roles.
pub fn find(table: &mut Table) -> Result<(), ReadError> {
    let is_wanted = table.request.content == Some(Content::Counts);
    let labelled = across(table).or_else(|| down(table, false));
    let is_labelled = labelled.is_some();
    let in_part = || down(table, is_wanted && table.body.len() > 1);
    let found = labelled.or_else(|| unlabelled(table, is_wanted)).or_else(in_part);
    let Some((faces, counts)) = found else {
        return if is_wanted { Err(ReadError::NotCounts) } else { Ok(()) };
    };
    let is_declared = table.is_headed(if let Faces::Down(at) = faces { at } else { 0 }, &[FACES])
        || counts.iter().any(|at| is_of_counts(table, *at))
        || table.body.iter().all(|sample| mentions(&sample.row.text(0), COUNTS));
    if !(is_wanted || (is_declared && is_labelled) || are_counts(table, &counts, is_labelled)?) {
        return Ok(());
    }
    for at in 0..table.roles.len() {
        let why =
            if suggests_total(table.heading(at)) { SkipReason::Totals } else { SkipReason::Labels };
        table.roles[at] = match table.roles[at] {
            _ if faces == Faces::Down(at) => Role::Faces,
            _ if counts.contains(&at) => Role::Read,
            Role::Read => Role::LeftOut(why),
            other => other,
        };
    }
    table.faces = Some(faces);
    Ok(())
}

pub fn is_of_counts(table: &Table, column: usize) -> bool {
    mentions(table.heading(column), COUNTS) && !suggests_total(table.heading(column))
}

/// Counts gather round their mean. Throws reach both ends of the range, and stay inside it.
fn are_counts(table: &Table, columns: &[usize], is_labelled: bool) -> Result<bool, ReadError> {
    // A total is out of range whether it adds up throws or counts.
    let total_rows = if is_labelled { totals::rows(table, columns) } else { Vec::new() };
    let rows = table.body.iter().filter(|sample| !total_rows.contains(&sample.row.line));
    let cells = rows.flat_map(|sample| columns.iter().map(|at| sample.kind(*at)));
    let numbers: Vec<_> = cells.filter_map(|kind| kind.number()).collect();
    let strays = table.numerals.strays(&numbers);
    let bounds = table.numerals.bounds;
    let is_near = |end: i64, number: &i128| number.abs_diff(end.into()) <= (bounds.width() - 1) / 6;
    let near = |end: i64| numbers.iter().filter(|number| is_near(end, number)).count();
    let reaches_ends = near(bounds.low()).min(near(bounds.high())) * 12 > numbers.len();
    let is_spread = reaches_ends && numbers.len() >= SIGNIFICANT_CELLS.max(strays * 50);
    let are_results = columns.iter().all(|at| table.is_headed(*at, &[RESULTS, THROWS]));
    if is_spread || (strays == 0 && (!is_labelled || are_results)) {
        return Ok(false);
    }
    // One stray among many may be a slip of the fingers.
    let is_sure = strays * if is_labelled { 10 } else { 2 } >= numbers.len().max(1);
    if is_sure { Ok(true) } else { Err(ReadError::MayBeCounts) }
}

fn across(table: &Table) -> Option<(Faces, Vec<usize>)> {
    let faces = Vec::from_iter(table.headings.iter().map(|text| face_named(text, table.numerals)));
    let mut counts = [table.having(Role::Read), table.having(Role::Blank)].concat();
    counts
        .retain(|at| matches!(faces.get(*at), Some(Some(_))) && !table.heading(*at).contains('%'));
    let named = distinct(counts.iter().map(|at| faces[*at]));
    let is_every_face = named == counts.len() && named == table.numerals.faces();
    // `1,2,3,4,5,6,7` numbers the throws of a die.
    let numbered = table.headings.iter().filter(|text| table.numerals.one(text).is_ok()).count();
    (is_every_face && numbered <= named).then_some((Faces::Across(faces), counts))
}

/// Some faces may be missing, or come twice, only if the table is known to be a tally.
fn down(table: &Table, is_wanted: bool) -> Option<(Faces, Vec<usize>)> {
    let width = table.numerals.faces();
    let mut counts = table.having(Role::Read);
    // Among many columns of numbers, Count may be anything.
    let mut declared = if counts.len() <= FEW_COLUMNS { counts.clone() } else { Vec::new() };
    declared.retain(|at| is_of_counts(table, *at) && table.is_mostly_filled(*at));
    declared.retain(|at| table.body.len() <= width || !is_series(&table.numbers(*at)));
    let is_known = is_wanted || !declared.is_empty();
    let is_sure = is_wanted || declared.iter().any(|at| !table.holds_faces(*at));
    // How many faces a column names, if it could be a tally's. A few totals may follow them.
    let faces_in = |at: usize| {
        let mut labels = table.body.iter().map(|row| face_named(&row.row.text(at), table.numerals));
        let faces: Vec<_> = labels.by_ref().map_while(|face| face).collect();
        let is_whole = table.body.len() <= faces.len() + 4 && labels.all(|face| face.is_none());
        let never_repeats = faces.chunks(width).all(|die| distinct(die) == die.len());
        let is_tally = is_sure || (never_repeats && (is_known || faces.len() == width));
        let goes_on = table.numbers(at).get(faces.len()) == Some(&(faces.len() as i128 + 1));
        if is_whole && is_tally && !goes_on { distinct(faces) } else { 0 }
    };
    // The faces stand near the left, though perhaps after a name or their counts.
    let candidates = (0..table.roles.len().min(FEW_COLUMNS)).filter(|at| !declared.contains(at));
    let is_headed = |at: &usize| table.is_headed(*at, &[FACES]);
    let is_short = is_known && table.body.len() <= width.saturating_add(1);
    let candidates = candidates.filter(|at| faces_in(*at) > 0 || (is_short && is_headed(at)));
    let rank = |at: &usize| (faces_in(*at) == width, is_headed(at), faces_in(*at));
    let faces = candidates.rev().max_by_key(rank)?;
    let is_last = counts.last().is_some_and(|last| *last <= faces);
    let may_lead = |at| declared.contains(&at) || (is_last && !is_series(&table.numbers(at)));
    counts.retain(|at| *at > faces || (*at < faces && may_lead(*at)));
    (!counts.is_empty()).then_some((Faces::Down(faces), counts))
}

/// One number for each face, in a row or a column, and perhaps their total. Only on request may
/// there be several such.
fn unlabelled(table: &Table, is_wanted: bool) -> Option<(Faces, Vec<usize>)> {
    let width = table.numerals.faces();
    let mut counts = table.having(Role::Read);
    let rows = table.body.len();
    let has_total_column = || totals::columns(table).contains(&counts[width]);
    if counts.len().checked_sub(1) == Some(width) && has_total_column() {
        counts.pop();
    }
    if counts.len() == width && (is_wanted || rows == 1) {
        let face_of = |at| Some(table.numerals.low() + counts.binary_search(&at).ok()? as i128);
        return Some((Faces::Across((0..table.roles.len()).map(face_of).collect()), counts));
    }
    let has_total = || totals::rows(table, &counts).contains(&table.body[width].row.line);
    let is_column = rows == width || (rows.checked_sub(1) == Some(width) && has_total());
    let is_tally = is_column && table.head.is_whole_file && (is_wanted || counts.len() == 1);
    is_tally.then_some((Faces::InRowOrder, counts))
}
