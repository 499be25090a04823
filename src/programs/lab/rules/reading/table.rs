//! Tells the titles and the heading of a file from its data.

use super::cell::Kind;
use super::head::{Head, Sample};
use super::rows::{Row, Separator};
use super::vocabulary::{
    DATES, DICE, FACES, NAMES, SMALL_NUMBERS, THROWS, is_total, mentions, says_only,
};

/// A word alone on a line could be a throw gone wrong, so only a few pass for titles.
const MOST_LONE_WORDS: usize = 10;
/// A title such as "1000 rolls from 1 to 6" holds a few numbers. A line with more is data.
const MOST_TITLE_NUMBERS: usize = 8;
/// So many numbers in a row do not count up by chance.
const SURE_SERIES: usize = 5;
/// Nor do fewer, if they would less than once in so many files.
const SURE_ODDS: u128 = 1000;

pub struct Table<'a> {
    pub head: &'a Head,
    /// None at all, or one for each column that has one, with the others empty.
    pub headings: Vec<String>,
    pub heading_row: Option<Row>,
    /// What comes before this line is a title, or the heading.
    pub first_line: u64,
    /// The rows of data in the head.
    pub body: Vec<&'a Sample>,
    /// Rows of totals are left out, unless there are no others.
    pub skips_totals: bool,
}

impl<'a> Table<'a> {
    pub fn find(head: &'a Head) -> Self {
        let (shape, samples) = (Shape::of(head), &head.samples[..]);
        let first_full = samples.iter().position(|sample| shape.is_full(sample));
        let mut lone_words = (0..first_full.unwrap_or(samples.len())).filter(|at| {
            samples[*at].kinds.len() == 1 && !samples[*at].row.cell(0).contains(&b' ')
        });
        let (heading, start) = match (lone_words.nth(MOST_LONE_WORDS), first_full) {
            (Some(too_many), _) => (None, too_many),
            (None, Some(first_full)) => shape.heading_and_start(samples, first_full),
            (None, None) => (None, samples.len()),
        };
        let after_head = || samples.last().map_or(0, |last| last.row.line + 1);
        let first_line = samples.get(start).map_or_else(after_head, |first| first.row.line);
        let (heading_row, headings) =
            heading.or_else(|| shape.heading_in_comment(head, first_line)).unzip();
        let mut body: Vec<_> = samples[start..].iter().collect();
        body.retain(|sample| !repeats(&sample.row, heading_row.as_ref()));
        let skips_totals = !body.iter().all(|sample| is_row_of_totals(&sample.row));
        body.retain(|sample| !(skips_totals && is_row_of_totals(&sample.row)));
        let headings = headings.unwrap_or_default();
        Self { head, headings, heading_row, first_line, body, skips_totals }
    }

    pub fn width(&self) -> usize {
        self.body.iter().map(|sample| sample.kinds.len()).fold(self.headings.len(), usize::max)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", String::as_str)
    }

    /// The kinds of a column's cells that are not empty.
    pub fn filled(&self, column: usize) -> impl Iterator<Item = Kind> {
        self.body.iter().map(move |sample| sample.kind(column)).filter(|kind| *kind != Kind::Empty)
    }

    pub fn numbers(&self, column: usize) -> Vec<i128> {
        self.filled(column).filter_map(Kind::number).collect()
    }

    pub fn is_in_range(&self, column: usize) -> bool {
        self.numbers(column).into_iter().all(|number| self.head.dialect.numerals.holds(number))
    }
}

pub fn is_row_of_totals(row: &Row) -> bool {
    let label = row.cells().find(|cell| !cell.is_empty());
    label.is_some_and(|label| {
        !label[0].is_ascii_digit() && is_total(&String::from_utf8_lossy(label))
    })
}

/// Files that were joined each bring their heading. One of numbers alone could be throws.
pub fn repeats(row: &Row, heading: Option<&Row>) -> bool {
    heading.is_some_and(|heading| {
        row.has_cells_of(heading) && row.cells().flatten().any(u8::is_ascii_alphabetic)
    })
}

/// Whether each is one more than the last.
pub fn is_series(numbers: &[i128]) -> bool {
    numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
}

/// What the rows that hold numbers have in common.
struct Shape<'a> {
    head: &'a Head,
    /// The columns that hold text in most rows, and those that hold anything else in most.
    text_columns: Vec<bool>,
    number_columns: Vec<usize>,
    usual_width: usize,
    usual_numbers: usize,
    is_spaced: bool,
}

/// A row, and the heading that it gives each column.
type Heading = (Row, Vec<String>);

impl<'a> Shape<'a> {
    fn of(head: &'a Head) -> Self {
        let rows: Vec<_> =
            head.samples.iter().filter(|row| row.count(Kind::is_whole) > 0).collect();
        let share = |column: usize, is_so: fn(Kind) -> bool| {
            rows.iter().filter(|row| is_so(row.kind(column))).count() as f64 / rows.len() as f64
        };
        // Weighed by their numbers, so that titles count for little.
        let usual = |measure: fn(&Sample) -> usize| {
            let weighed = rows.iter().flat_map(|row| vec![measure(row); row.count(Kind::is_whole)]);
            let mut all: Vec<_> = weighed.collect();
            all.sort_unstable();
            all.get(all.len() / 2).copied().unwrap_or(0)
        };
        let usual_width = usual(|row| row.kinds.len());
        let is_text = |column| share(column, Kind::is_text) > 0.5;
        let holds_numbers = |column: &usize| share(*column, Kind::is_whole) >= 0.5;
        Self {
            head,
            text_columns: (0..usual_width).map(is_text).collect(),
            number_columns: (0..usual_width).filter(holds_numbers).collect(),
            usual_width,
            usual_numbers: usual(|row| row.count(Kind::is_whole)),
            is_spaced: !matches!(head.dialect.separator, Separator::Mark(_)),
        }
    }

    fn is_text_column(&self, column: usize) -> bool {
        self.text_columns.get(column) == Some(&true)
    }

    fn is_data(&self, sample: &Sample) -> bool {
        let cells = sample.kinds.iter().enumerate().filter(|(_, kind)| **kind != Kind::Empty);
        let starts_with_text = cells
            .clone()
            .next()
            .is_some_and(|(at, kind)| kind.is_text() && !self.is_text_column(at));
        let (texts, others): (Vec<_>, Vec<_>) =
            cells.filter(|(at, _)| !self.is_text_column(*at)).partition(|(_, kind)| kind.is_text());
        let (texts, numbers) = (texts.len(), others.len());
        if sample.kinds.len() == 1 && says_only(&sample.row.text(0), SMALL_NUMBERS) {
            true
        } else if starts_with_text {
            numbers > MOST_TITLE_NUMBERS.max(texts)
        } else {
            numbers > texts || (numbers == texts && numbers > 0 && !self.is_spaced)
        }
    }

    /// Data, and not a line such as `Throws,60` over a wide table.
    fn is_full(&self, sample: &Sample) -> bool {
        let is_long =
            sample.count(|kind| !kind.is_text() && kind != Kind::Empty) * 2 >= self.usual_numbers;
        self.is_data(sample) && (is_long || !sample.kind(0).is_text())
    }

    fn heading_and_start(&self, samples: &[Sample], first_full: usize) -> (Option<Heading>, usize) {
        let counts_rows = self.first_column_counts(&samples[first_full..]);
        let earliest = if self.is_spaced { first_full.saturating_sub(1) } else { 0 };
        let above = (earliest..first_full).rev().find_map(|at| {
            let (sample, below) = (&samples[at], &samples[at + 1..]);
            let headings =
                self.in_words(sample, counts_rows).or_else(|| self.in_numbers(sample, below));
            Some((at, headings?))
        });
        let in_numbers = self.in_numbers(&samples[first_full], &samples[first_full + 1..]);
        // Under a heading, only a long series is a second one.
        let own = in_numbers.filter(|headings| above.is_none() || headings.len() > SURE_SERIES + 1);
        let Some((at, headings)) = own.map(|headings| (first_full, headings)).or(above) else {
            return (None, samples.iter().position(|row| self.is_data(row)).unwrap_or(first_full));
        };
        let is_title =
            |row: &&Sample| !self.is_data(row) && row.count(|kind| kind != Kind::Empty) == 1;
        let titles =
            samples[at + 1..].iter().take(first_full.saturating_sub(at + 1)).take_while(is_title);
        (Some((samples[at].row.clone(), headings)), at + 1 + titles.count())
    }

    fn first_column_counts(&self, rows: &[Sample]) -> bool {
        let start: Vec<_> =
            rows.iter().take(SURE_SERIES).map_while(|row| row.kind(0).number()).collect();
        start.len() > 1 && is_series(&start)
    }

    fn in_words(&self, sample: &Sample, counts_rows: bool) -> Option<Vec<String>> {
        if self.is_data(sample)
            || sample.count(Kind::is_text) <= sample.count(|kind| kind == Kind::Failed)
        {
            return None;
        }
        let mut headings = sample.texts();
        if self.is_spaced && headings.len() > self.usual_width {
            headings = with_numbers_joined(sample);
        } else if sample.count(Kind::is_whole) * 2 >= sample.kinds.len() {
            return None;
        }
        // R and pandas give the row numbers no heading, not even an empty one.
        if counts_rows
            && headings.len() + 1 == self.usual_width
            && !self.is_text_column(headings.len())
        {
            headings.insert(0, String::new());
        }
        self.covers(&headings).then_some(headings)
    }

    fn covers(&self, headings: &[String]) -> bool {
        let is_headed =
            |at: &&usize| **at == 0 || headings.get(**at).is_some_and(|text| !text.is_empty());
        let is_aligned = !self.is_spaced || headings.len() == self.usual_width;
        is_aligned
            && self.number_columns.iter().filter(is_headed).count() * 2 > self.number_columns.len()
    }

    /// As in `Name,1,2,3`.
    fn in_numbers(&self, sample: &Sample, below: &[Sample]) -> Option<Vec<String>> {
        let numbers_of =
            |row: &Sample| row.kinds.iter().filter_map(|kind| kind.number()).collect::<Vec<_>>();
        let (numbers, next) = (numbers_of(sample), below.first()?);
        let (&first, numerals) = (numbers.first()?, self.head.dialect.numerals);
        let (mut headings, corner) = (sample.texts(), sample.kind(0));
        let counts_rows = self.first_column_counts(below);
        let lacks_corner = counts_rows && headings.len() + 1 == self.usual_width && first == 0;
        let counts_up = is_series(&numbers)
            && (first == 0 || first == 1 || first == numerals.bounds.low().into());
        // A generator that only counts does so in every row.
        let is_alone = numbers.len() < SURE_SERIES || !is_series(&numbers_of(next));
        let is_heading = match corner {
            Kind::Word
                if [NAMES, FACES, THROWS, DICE, DATES]
                    .iter()
                    .any(|list| is_label(&headings[0], list, next)) =>
            {
                true
            }
            Kind::Word if counts_rows => true,
            Kind::Word => counts_up && is_alone && (numbers.len() > 2 || next.kind(0).is_whole()),
            Kind::Empty => {
                counts_up && (counts_rows || next.kind(0).is_text() || numbers.len() >= SURE_SERIES)
            }
            _ => {
                let odds = numerals.bounds.width().saturating_pow(numbers.len() as u32);
                let is_no_luck =
                    numbers.len() > 2 && odds >= SURE_ODDS && !is_series(&numbers_of(next));
                let tops_counts = numbers.len() as u128 == numerals.bounds.width()
                    && numbers_of(next).iter().any(|number| !numerals.holds(*number))
                    && !counts_rows;
                counts_up && (lacks_corner || tops_counts || is_no_luck)
            }
        };
        if lacks_corner && corner.is_whole() {
            headings.insert(0, String::new());
        }
        (is_heading && self.covers(&headings)).then_some(headings)
    }

    /// NumPy writes its heading as a comment, and a sheet may head its row numbers `#`.
    fn heading_in_comment(&self, head: &Head, first_line: u64) -> Option<Heading> {
        let Separator::Mark(mark) = head.dialect.separator else { return None };
        let comment = head.comments.iter().find(|comment| comment.line + 1 == first_line)?;
        let text = comment.text(0);
        let cells =
            text.split(char::from(mark)).map(|cell| cell.trim_matches(['#', '"', ' ']).into());
        let headings: Vec<_> = cells.collect();
        (headings.len() > 1 && headings.len() == self.usual_width)
            .then(|| (comment.clone(), headings))
    }
}

/// Whether `corner` says what the column under it holds, and is not one of a run like `Group A`.
fn is_label(corner: &str, list: &'static [&'static str], next: &Sample) -> bool {
    mentions(corner, list)
        && !mentions(&next.row.text(0), list)
        && !corner.contains(char::is_numeric)
}

/// Spaces part `Group 1` into two cells.
fn with_numbers_joined(sample: &Sample) -> Vec<String> {
    let mut headings: Vec<String> = Vec::new();
    for (at, text) in sample.texts().into_iter().enumerate() {
        match headings.last_mut() {
            Some(last) if sample.kind(at).is_whole() && sample.kind(at - 1).is_text() => {
                *last = format!("{last} {text}");
            }
            _ => headings.push(text),
        }
    }
    headings
}
