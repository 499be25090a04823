//! Finds the rows and columns that were worked out from the others.

use super::table::Table;
use crate::programs::lab::rules::reading::cell::{Kind, NumberParser};
use crate::programs::lab::rules::reading::head::Sample;
use crate::programs::lab::rules::reading::request::Content;
use crate::programs::lab::rules::reading::rows::Row;
use crate::programs::lab::rules::reading::summary::{ReadSummary, Role};
use crate::programs::lab::rules::reading::vocabulary::{COUNTS, says_only, suggests_total};

/// Fewer numbers could match a total by luck. Possible throws need `SIGNIFICANT_THROWS`.
const SIGNIFICANT_CELLS: usize = 3;
const SIGNIFICANT_THROWS: usize = 20;
/// Further down than this, only the last few lines are tried.
const MOST_LINES_TRIED: usize = 200;
const MOST_LABELS: usize = 20;

/// A row or a column.
struct Line {
    cells: Vec<Option<f64>>,
    /// Its label suggests a total.
    is_labelled: bool,
}

/// Whether a number is the sum, or the like, of some others.
type Statistic = fn(f64, &[f64]) -> bool;

const SUM: Statistic = |value, of| of.len() > 1 && (value - sum(of)).abs() < 0.01;
const MEAN: Statistic = |value, of| (value - mean(of)).abs() < 0.051;
/// Statistics that match too easily to be believed without a label: a sum that is a little out of
/// date, a rounded mean, the median and the mode.
const LOOSE: [Statistic; 4] = [
    |value, of| (value - sum(of)).abs() <= value / 10.0 * f64::from(of.len() > 1),
    |value, of| (value - mean(of)).abs() <= 0.5,
    |value, of| count(of, |x| x < value).max(count(of, |x| x > value)) * 2 < of.len(),
    |value, of| of.iter().all(|x| count(of, |y| y == *x).max(2) <= count(of, |y| y == value)),
];

/// The fair share of a tally, its percentages, its running total, and each face times its count.
type Rule = fn(&[f64], usize) -> f64;
const FROM_A_TALLY: [Rule; 4] = [
    |counts, _| mean(counts),
    |counts, at| counts[at] * 100.0 / sum(counts),
    |counts, at| sum(&counts[..=at]),
    |counts, at| counts[at] * (at + 1) as f64,
];

fn sum(numbers: &[f64]) -> f64 {
    numbers.iter().sum()
}

fn mean(numbers: &[f64]) -> f64 {
    sum(numbers) / numbers.len() as f64
}

fn count(numbers: &[f64], is_counted: impl Fn(f64) -> bool) -> usize {
    numbers.iter().filter(|number| is_counted(**number)).count()
}

/// Which of the columns that are read are totals.
pub fn columns(table: &Table) -> Vec<usize> {
    let read = table.having(Role::Read);
    let line = |at: &usize| Line {
        cells: table.body.iter().map(|sample| value(sample, *at)).collect(),
        is_labelled: suggests_total(table.heading(*at)),
    };
    find(&Vec::from_iter(read.iter().map(line)), table).iter().map(|at| read[*at]).collect()
}

/// The lines of the rows that are totals in these columns.
pub fn rows(table: &Table, columns: &[usize]) -> Vec<u64> {
    // A label that keeps coming back is a pupil's name.
    let labels = table.body.iter().filter(|sample| is_labelled(&sample.row)).count();
    let line = |sample: &&Sample| Line {
        cells: columns.iter().map(|at| value(sample, *at)).collect(),
        is_labelled: labels <= MOST_LABELS && is_labelled(&sample.row),
    };
    let found = find(&Vec::from_iter(table.body.iter().map(line)), table);
    found.iter().map(|at| table.body[*at].row.line).collect()
}

/// A row with a label such as Total, whose cells could not be read anyway.
pub fn is_remark(row: &Row, numerals: NumberParser, summary: &ReadSummary) -> bool {
    let role = |at: usize| summary.columns.get(at).map_or(Role::Read, |column| column.role);
    let is_read = |at: &usize| role(*at) == Role::Read && !row.cell(*at).is_empty();
    let is_bad = |at: &usize| match (numerals.kind(&row.text(*at)), summary.content) {
        (Kind::Number(number), Content::Throws) => !numerals.holds(number),
        (Kind::Number(number), _) => number < 0,
        (kind, _) => kind != Kind::Several,
    };
    let cells = || (0..row.width()).filter(is_read);
    let is_unreadable = || cells().filter(is_bad).count() * 2 > cells().count();
    let is_count = summary.content == Content::Throws && says_only(&row.text(0), COUNTS);
    (is_count || is_labelled(row)) && (role(0) == Role::Faces || is_unreadable())
}

fn is_labelled(row: &Row) -> bool {
    suggests_total(&row.text(row.cells().position(|cell| !cell.is_empty()).unwrap_or(0)))
}

fn value(sample: &Sample, column: usize) -> Option<f64> {
    match sample.kind(column) {
        Kind::Fraction => sample.row.text(column).replace(',', ".").parse().ok(),
        kind => kind.number().map(|number| number as f64),
    }
}

/// A total follows what it sums up, or leads it. A subtotal sums up only the lines since the last.
fn find(lines: &[Line], table: &Table) -> Vec<usize> {
    let is_derived = |at: &usize| table.faces.is_some() && is_derived_from_a_tally(lines, *at);
    let mut totals: Vec<_> = (0..lines.len()).filter(is_derived).collect();
    for order in [Vec::from_iter(0..lines.len()), (0..lines.len()).rev().collect()] {
        let mut others = Vec::new();
        let mut sections = vec![0];
        for (step, &at) in order.iter().enumerate() {
            let is_at_end = step + 3 >= lines.len();
            let is_so = |from: &usize| lines[at].sums_up(&others[*from..], table, is_at_end);
            let is_tried = is_at_end || step < MOST_LINES_TRIED;
            // A loaded face that came up as often as those before it looks like a subtotal, so the
            // last line is also tried against every line.
            let is_grand_total = || {
                let before = || Vec::from_iter(order[..step].iter().map(|at| &lines[*at]));
                step + 1 == lines.len() && lines[at].sums_up(&before(), table, true)
            };
            if totals.contains(&at) || (is_tried && sections.iter().any(is_so)) || is_grand_total()
            {
                totals.push(at);
                sections.push(others.len());
            } else {
                others.push(&lines[at]);
            }
        }
    }
    totals
}

fn is_derived_from_a_tally(lines: &[Line], at: usize) -> bool {
    let own = lines[at].numbers();
    let fits = |of: &_, rule: Rule| (0..own.len()).all(|at| (own[at] - rule(of, at)).abs() <= 0.5);
    let is_from = |other: &[f64]| FROM_A_TALLY.into_iter().any(|rule| fits(other, rule));
    let others = if lines[at].is_labelled { lines } else { &lines[..at] };
    let others = others.iter().filter(|line| !line.is_labelled).map(Line::numbers);
    let mut others = others.filter(|other| other.len() == own.len());
    // Without a label, it must stand after the dice, and they must not be the same.
    let is_significant = at + SIGNIFICANT_CELLS >= lines.len() && own.len() >= SIGNIFICANT_CELLS;
    others
        .any(|other| (lines[at].is_labelled || (is_significant && other != own)) && is_from(&other))
}

impl Line {
    fn numbers(&self) -> Vec<f64> {
        self.cells.iter().flatten().copied().collect()
    }

    fn sums_up(&self, others: &[&Line], table: &Table, is_at_end: bool) -> bool {
        let own = self.numbers();
        let has_fraction = own.iter().any(|number| number.fract() != 0.0);
        let faces = count(&own, |number| table.numerals.holds(number as i128));
        let could_be_throws = table.faces.is_none() && !has_fraction && faces * 2 > own.len();
        let is_long = own.len() >= SIGNIFICANT_THROWS && count(&own, |x| x != own[0]) > 0;
        let is_significant =
            is_long || (!could_be_throws && (own.len() >= SIGNIFICANT_CELLS || is_at_end));
        if own.is_empty() || others.is_empty() || !(is_significant || self.is_labelled) {
            return false;
        }
        let across = |at: usize| Vec::from_iter(others.iter().filter_map(|line| line.cells[at]));
        let misses = if could_be_throws { 0 } else { own.len() / 4 };
        let fits = |is_so: Statistic, misses_allowed: usize| {
            let is_miss = |at: &usize| self.cells[*at].is_some_and(|x| !is_so(x, &across(*at)));
            (0..self.cells.len()).filter(is_miss).nth(misses_allowed).is_none()
        };
        let all = || others.iter().flat_map(|line| line.numbers()).collect::<Vec<_>>();

        fits(SUM, misses)
            || (has_fraction && fits(MEAN, misses))
            || (self.is_labelled && LOOSE.into_iter().any(|is_so| fits(is_so, 0)))
            || (own.len() == 1 && SUM(own[0], &all()))
    }
}
