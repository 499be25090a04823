//! Finds a tally: how often each face came up, in place of the throws.

use std::collections::BTreeSet;

use super::account::{Role, Why};
use super::cell::Numerals;
use super::columns::{counts_rows, having, is_of_totals};
use super::request::Content;
use super::table::Table;
use super::trouble::Trouble;
use super::vocabulary::{
    COUNTS, FACES, RESULTS, SMALL_NUMBERS, THROWS, mentions, number_in, says_only, words_of,
};

/// With so many numbers, their spread tells throws from counts.
const TELLING_CELLS: usize = 100;

/// Where a tally says which face a count is of.
#[derive(Debug, Clone, PartialEq)]
pub enum Faces {
    Down(usize),
    /// For each column.
    Across(Vec<Option<i128>>),
    /// Nowhere: the rows are the faces, from low to high.
    InRowOrder,
}

struct Layout {
    faces: Faces,
    counts: Vec<usize>,
    /// A word says that it is a tally.
    is_declared: bool,
}

/// The face that a label such as `3`, `Face 3`, `Number of 3s`, `Threes` or `Heads` stands for.
pub fn face_named(label: &str, numerals: Numerals) -> Option<i128> {
    let words = words_of(label);
    let is_about_face = says_only(label, FACES) || words.last().is_some_and(|last| last == "s");
    let in_words = || {
        let [word] = &words[..] else { return None };
        let is_it = |name: &&str| {
            word.strip_prefix(name).is_some_and(|rest| ["", "s", "es"].contains(&rest))
        };
        SMALL_NUMBERS.iter().position(is_it).map(|place| place as i128 + 1)
    };
    (numerals.one(label).ok())
        .or_else(|| number_in(label).filter(|_| is_about_face))
        .or_else(|| numerals.side_of_coin(label))
        .or_else(in_words)
}

/// If the table is a tally, says where its faces are, and gives its columns their roles.
pub fn find(
    table: &Table,
    roles: &mut [Role],
    wanted: Option<Content>,
) -> Result<Option<Faces>, Trouble> {
    let is_wanted = match wanted {
        Some(Content::Throws | Content::Digits) => return Ok(None),
        other => other.is_some(),
    };
    let labelled = across(table, roles).or_else(|| down(table, roles, false));
    let is_labelled = labelled.is_some();
    let in_part = || down(table, roles, is_wanted && table.body.len() > 1);
    let Some(layout) = labelled.or_else(|| unlabelled(table, roles, is_wanted)).or_else(in_part)
    else {
        return if is_wanted { Err(Trouble::NotCounts) } else { Ok(None) };
    };
    if !is_wanted && !layout.is_declared {
        let numerals = table.head.dialect.numerals;
        let numbers: Vec<_> =
            layout.counts.iter().flat_map(|column| table.numbers(*column)).collect();
        let strays = numbers.iter().filter(|number| !numerals.holds(**number)).count();
        let is_of_results = layout.counts.iter().all(|at| {
            says_only(table.heading(*at), RESULTS) || says_only(table.heading(*at), THROWS)
        });
        if (strays == 0 && (!is_labelled || is_of_results))
            || is_spread_like_throws(&numbers, numerals)
        {
            return Ok(None);
        }
        // One stray among many may be a slip of the fingers.
        if strays * if is_labelled { 10 } else { 2 } < numbers.len().max(1) {
            return Err(Trouble::MayBeCounts);
        }
    }
    for (column, role) in roles.iter_mut().enumerate() {
        if layout.faces == Faces::Down(column) {
            *role = Role::Faces;
        } else if layout.counts.contains(&column) {
            *role = Role::Read;
        } else if *role == Role::Read {
            let is_total = is_of_totals(table.heading(column));
            *role = Role::LeftOut(if is_total { Why::Totals } else { Why::Labels });
        }
    }
    Ok(Some(layout.faces))
}

/// Counts gather round their mean. Throws reach both ends of the range, and stay inside it.
fn is_spread_like_throws(numbers: &[i128], numerals: Numerals) -> bool {
    let (low, high) = (i128::from(numerals.bounds.low()), i128::from(numerals.bounds.high()));
    let reach = (high - low) / 6;
    let share = |from: i128, to: i128| {
        numbers.iter().filter(|number| (from..=to).contains(number)).count() as f64
            / numbers.len() as f64
    };
    numbers.len() >= TELLING_CELLS
        && share(low, high) > 0.98
        && share(low, low + reach).min(share(high - reach, high)) > 0.08
}

fn is_every_face(faces: &[i128], numerals: Numerals) -> bool {
    faces.len() as u128 == numerals.bounds.width()
        && faces.iter().all(|face| numerals.holds(*face))
        && faces.iter().collect::<BTreeSet<_>>().len() == faces.len()
}

fn across(table: &Table, roles: &[Role]) -> Option<Layout> {
    let numerals = table.head.dialect.numerals;
    let faces: Vec<_> = table.headings.iter().map(|label| face_named(label, numerals)).collect();
    let is_counted =
        |at: &usize| faces[*at].is_some() && roles[*at] != Role::LeftOut(Why::NotChosen);
    let counts: Vec<_> = (0..faces.len()).filter(is_counted).collect();
    let named: Vec<_> = counts.iter().filter_map(|at| faces[*at]).collect();
    let is_declared = says_only(table.heading(0), FACES)
        || table.body.iter().all(|sample| mentions(&sample.row.text(0), COUNTS));
    is_every_face(&named, numerals).then_some(Layout {
        faces: Faces::Across(faces),
        counts,
        is_declared,
    })
}

/// Some faces may be missing, or come twice, only if the table is known to be a tally.
fn down(table: &Table, roles: &[Role], is_wanted: bool) -> Option<Layout> {
    let (numerals, numeric) = (table.head.dialect.numerals, having(roles, Role::Read));
    let headed_counts: Vec<_> = (numeric.iter().copied())
        .filter(|at| mentions(table.heading(*at), COUNTS) && !is_of_totals(table.heading(*at)))
        .filter(|at| table.filled(*at).count() * 2 >= table.body.len())
        .filter(|at| {
            table.body.len() as u128 <= numerals.bounds.width() || !counts_rows(table, *at)
        })
        .collect();
    let labels_of = |column: usize| -> Option<Vec<_>> {
        let labels = table.body.iter().map(|sample| sample.row.text(column));
        labels.filter(|label| !label.is_empty()).map(|label| face_named(&label, numerals)).collect()
    };
    // The faces stand near the left, though perhaps after a name or their counts.
    let candidates = || (0..table.width().min(3)).filter(|at| !headed_counts.contains(at));
    let has_every_face = |at: &usize| {
        let is_short =
            table.head.is_whole_file && (table.body.len() as u128) < numerals.bounds.width() * 2;
        is_short && labels_of(*at).is_some_and(|faces| is_every_face(&faces, numerals))
    };
    let has_only_faces = |at: &usize| {
        labels_of(*at).is_some_and(|faces| {
            !faces.is_empty() && faces.iter().all(|face| numerals.holds(*face))
        })
    };
    let is_headed_faces = |at: &usize| says_only(table.heading(*at), FACES);
    let is_declared = !headed_counts.is_empty();
    let some_faces =
        || candidates().find(is_headed_faces).or_else(|| candidates().rfind(has_only_faces));
    let faces = candidates()
        .find(has_every_face)
        .or_else(|| some_faces().filter(|_| is_declared || is_wanted))?;
    let mut counts = if is_declared { headed_counts } else { numeric };
    counts.retain(|at| *at != faces);
    let is_index = |at: &usize| *at < faces && counts_rows(table, *at);
    let plain: Vec<_> = counts
        .iter()
        .copied()
        .filter(|at| !is_of_totals(table.heading(*at)) && !is_index(at))
        .collect();
    let counts = if plain.is_empty() && !counts.iter().any(is_index) { counts } else { plain };
    let is_declared =
        is_declared || (is_headed_faces(&faces) && counts.iter().any(|at| *at > faces));
    (!counts.is_empty()).then_some(Layout { faces: Faces::Down(faces), counts, is_declared })
}

/// One number for each face, in a row or a column. Only on request may there be several such.
fn unlabelled(table: &Table, roles: &[Role], is_wanted: bool) -> Option<Layout> {
    let (bounds, mut counts) = (table.head.dialect.numerals.bounds, having(roles, Role::Read));
    if counts.len() as u128 > bounds.width() {
        counts.retain(|at| !is_of_totals(table.heading(*at)));
    }
    let (rows, columns) = (table.body.len(), counts.len());
    let faces = if columns as u128 == bounds.width() && (is_wanted || rows == 1) {
        let face_of = |column| {
            counts
                .iter()
                .position(|at| *at == column)
                .map(|place| i128::from(bounds.low()) + place as i128)
        };
        Faces::Across((0..roles.len()).map(face_of).collect())
    } else if rows as u128 == bounds.width()
        && table.head.is_whole_file
        && (is_wanted || columns == 1)
    {
        Faces::InRowOrder
    } else {
        return None;
    };
    Some(Layout { faces, counts, is_declared: false })
}
