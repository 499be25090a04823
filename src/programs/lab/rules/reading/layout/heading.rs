//! Tells the titles and the heading of a file from its data.

use super::table::{Table, is_series};
use crate::programs::lab::rules::reading::cell::Kind;
use crate::programs::lab::rules::reading::head::{Head, Sample};
use crate::programs::lab::rules::reading::request::Request;
use crate::programs::lab::rules::reading::rows::{Row, Separator};
use crate::programs::lab::rules::reading::vocabulary::{
    DATES, DICE, FACES, NAMES, SMALL_NUMBERS, THROWS, says_only,
};

/// A word alone on a line could be a throw gone wrong, so only a few pass for titles.
const MOST_LONE_WORDS: usize = 10;
/// A title such as "1000 rolls from 1 to 6" holds a few numbers. A line with more is data.
const MOST_TITLE_NUMBERS: usize = 8;
/// A series this long is not chance. Nor is a shorter one, at odds of 1 in `SURE_ODDS` or less.
const SURE_SERIES: usize = 5;
const SURE_ODDS: u128 = 1000;

pub fn find<'a>(head: &'a Head, request: &'a Request) -> Table<'a> {
    let shape = Shape::of(head);
    let samples = &head.samples;
    let first_full = samples.iter().position(|row| shape.is_full(row)).unwrap_or(samples.len());
    let is_lone = |row: &Sample| row.kinds.len() == 1 && !row.row.cell(0).contains(&b' ');
    let too_many = (0..first_full).filter(|at| is_lone(&samples[*at])).nth(MOST_LONE_WORDS);
    let (heading, start) = match too_many {
        None if first_full < samples.len() => shape.heading_and_start(first_full),
        _ => (None, too_many.unwrap_or(first_full)),
    };
    let after_head = samples.last().map_or(0, |last| last.row.line + 1);
    let first_line = samples.get(start).map_or(after_head, |first| first.row.line);
    let (heading_row, headings) = heading.or_else(|| shape.in_comment(first_line)).unzip();
    let body = samples[start..].iter().filter(|row| !repeats(&row.row, &heading_row)).collect();
    let numerals = head.dialect.numerals;
    let headings = headings.unwrap_or_default();
    let roles = Vec::new();
    Table { head, request, numerals, headings, heading_row, first_line, body, roles, faces: None }
}

/// Files that were joined each bring their heading. One of numbers alone could be throws.
pub fn repeats(row: &Row, heading: &Option<Row>) -> bool {
    heading.as_ref().is_some_and(|heading| row.cells().eq(heading.cells()))
        && row.cells().flatten().any(|byte| *byte >= b'A')
}

/// What the rows that hold numbers have in common.
struct Shape<'a> {
    head: &'a Head,
    /// The columns that hold text in most rows, and those that hold numbers in most.
    text_columns: Vec<usize>,
    number_columns: Vec<usize>,
    width: usize,
    is_spaced: bool,
}

/// A row, and the heading that it gives each column.
type Heading = (Row, Vec<String>);

impl<'a> Shape<'a> {
    fn of(head: &'a Head) -> Self {
        let rows = Vec::from_iter(head.samples.iter().filter(|row| row.count(Kind::is_whole) > 0));
        // Weighed by their numbers, so that titles count for little.
        let weighed = rows.iter().flat_map(|row| vec![row.kinds.len(); row.count(Kind::is_whole)]);
        let mut widths: Vec<_> = weighed.collect();
        widths.sort_unstable();
        let width = widths.get(widths.len() / 2).copied().unwrap_or(0);
        let mostly = |is_so: fn(Kind) -> bool, least: usize| {
            let count = |at: usize| rows.iter().filter(|row| is_so(row.kind(at))).count();
            (0..width).filter(|at| count(*at) * 2 >= least).collect()
        };
        let text_columns = mostly(|kind| kind.is_text() || kind == Kind::Failed, rows.len() + 1);
        let number_columns = mostly(Kind::is_whole, rows.len());
        let is_spaced = !matches!(head.dialect.separator, Separator::Mark(_));
        Self { head, text_columns, number_columns, width, is_spaced }
    }

    fn is_data(&self, sample: &Sample) -> bool {
        let mut filled = (0..sample.kinds.len()).filter(|at| sample.kind(*at) != Kind::Empty);
        let is_unusual = |at: &usize| sample.kind(*at).is_text() && !self.text_columns.contains(at);
        let texts = filled.clone().filter(is_unusual).count();
        let numbers = filled.clone().filter(|at| !self.text_columns.contains(at)).count() - texts;
        if sample.kinds.len() == 1 && says_only(&sample.row.text(0), SMALL_NUMBERS) {
            true
        } else if filled.next().is_some_and(|first| is_unusual(&first)) {
            numbers > MOST_TITLE_NUMBERS.max(texts)
        } else {
            numbers > texts || (numbers == texts && numbers > 0 && !self.is_spaced)
        }
    }

    /// Whether a row is data, and not a line such as `Throws,60` over a wide table.
    fn is_full(&self, sample: &Sample) -> bool {
        let is_long = sample.count(|kind| !kind.is_text()) * 2 >= self.number_columns.len();
        self.is_data(sample) && (is_long || !sample.kind(0).is_text())
    }

    fn heading_and_start(&self, first_full: usize) -> (Option<Heading>, usize) {
        let samples = &self.head.samples;
        let earliest = if self.is_spaced { first_full.saturating_sub(1) } else { 0 };
        let heading_at = |at| Some((at, self.in_words(at, first_full).or(self.in_numbers(at))?));
        let above = (earliest..first_full).rev().find_map(heading_at);
        // Under a heading, only a long series is a second one.
        let is_sure = |headings: &Vec<_>| above.is_none() || headings.len() > SURE_SERIES + 1;
        let own = self.in_numbers(first_full).filter(is_sure);
        let Some((at, headings)) = own.map(|headings| (first_full, headings)).or(above) else {
            return (None, samples.iter().position(|row| self.is_data(row)).unwrap_or(first_full));
        };
        let is_title = |row: &Sample| !self.is_data(row) && row.count(|_| true) == 1;
        let titles = (at + 1..first_full).take_while(|below| is_title(&samples[*below])).count();
        (Some((samples[at].row.clone(), headings)), at + 1 + titles)
    }

    fn has_row_numbers(&self, from: usize) -> bool {
        let rows = self.head.samples[from..].iter().take(SURE_SERIES);
        let start: Vec<_> = rows.map_while(|row| row.kind(0).number()).collect();
        start.len() > 1 && is_series(&start)
    }

    fn in_words(&self, at: usize, first_full: usize) -> Option<Vec<String>> {
        let sample = &self.head.samples[at];
        let mut headings = sample.texts();
        if self.is_spaced && headings.len() > self.width {
            // Spaces part `Group 1` into two cells.
            let is_pair = |at: &usize| sample.kind(at - 1).is_text() && sample.kind(*at).is_whole();
            for at in (1..headings.len()).rev().filter(is_pair) {
                headings[at - 1] = format!("{} {}", sample.row.text(at - 1), headings.remove(at));
            }
        } else if sample.count(Kind::is_whole) * 2 >= sample.kinds.len() {
            return None;
        }
        // R and pandas give the row numbers no heading, not even an empty one.
        let lacks_corner = headings.len() + 1 == self.width && self.has_row_numbers(first_full);
        if lacks_corner && !self.text_columns.contains(&headings.len()) {
            headings.insert(0, String::new());
        }
        let is_worded = sample.count(Kind::is_text) > sample.count(|kind| kind == Kind::Failed);
        (is_worded && !self.is_data(sample) && self.covers(&headings)).then_some(headings)
    }

    fn covers(&self, headings: &[String]) -> bool {
        let is_headed = |at| headings.get(at).is_some_and(|text: &String| !text.is_empty());
        let headed = self.number_columns.iter().filter(|at| **at == 0 || is_headed(**at)).count();
        (!self.is_spaced || headings.len() == self.width) && headed * 2 > self.number_columns.len()
    }

    /// Reads a row as a heading of numbers, as in `Name,1,2,3`. It must be unlike the row below.
    fn in_numbers(&self, at: usize) -> Option<Vec<String>> {
        let [sample, next, ..] = &self.head.samples[at..] else { return None };
        let numerals = self.head.dialect.numerals;
        let numbers = sample.numbers();
        let mut headings = sample.texts();
        for (text, kind) in headings.iter_mut().zip(&sample.kinds) {
            *text = kind.number().map_or(text.clone(), |number| number.to_string());
        }
        let has_row_numbers = self.has_row_numbers(at + 1);
        let first = *numbers.first()?;
        let counts_up = is_series(&numbers) && [0, 1, numerals.low()].contains(&first);
        let is_long = numbers.len() >= SURE_SERIES;
        // A generator that only counts does so in every row.
        let is_alone = numbers.len() > 2 && !is_series(&next.numbers());
        let is_label = says_only(&headings[0], &[NAMES, FACES, THROWS, DICE, DATES].concat());
        let is_in_order = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
        let is_heading = match sample.kind(0) {
            // A few numbers could be in order by luck, so a word breaks the tie.
            Kind::Word if is_label && is_in_order => !headings[0].contains(char::is_numeric),
            Kind::Word => has_row_numbers || (counts_up && (is_alone || next.kind(0).is_whole())),
            Kind::Empty => counts_up && (has_row_numbers || next.kind(0).is_text() || is_long),
            _ if has_row_numbers && headings.len() + 1 == self.width && first == 0 => {
                headings.insert(0, String::new());
                counts_up
            }
            _ => {
                let odds = numerals.bounds.width().saturating_pow(numbers.len() as u32);
                let tops_counts = numerals.strays(&next.numbers()) > 0 && !has_row_numbers;
                let are_faces = tops_counts && numbers.len() == numerals.faces();
                counts_up && (are_faces || (is_alone && odds >= SURE_ODDS))
            }
        };
        (is_heading && self.covers(&headings)).then_some(headings)
    }

    /// NumPy writes its heading as a comment, and a sheet may head its row numbers `#`.
    fn in_comment(&self, first_line: u64) -> Option<Heading> {
        let Separator::Mark(mark) = self.head.dialect.separator else { return None };
        let comment = self.head.comments.iter().find(|comment| comment.line + 1 == first_line)?;
        let bare = |cell: &str| cell.trim_matches(['#', '"', ' ']).to_owned();
        let headings: Vec<_> = comment.text(0).split(char::from(mark)).map(bare).collect();
        (self.width > 1 && headings.len() == self.width).then(|| (comment.clone(), headings))
    }
}
