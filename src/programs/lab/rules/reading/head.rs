//! The start of a file, cut into cells by the separator that suits it.

use super::cell::{Kind, NumberParser};
use super::input::HEAD_BYTES;
use super::rows::{Cut, Row, Rows, Separator};
use crate::common::random::Bounds;

/// How many cells are studied to choose the separator, and then the columns.
const CELLS_FOR_SEPARATOR: usize = 1500;
const CELLS_FOR_COLUMNS: usize = 20_000;

/// How the text of a file becomes cells and numbers.
#[derive(Debug, Clone, Copy)]
pub struct Dialect {
    pub separator: Separator,
    pub numerals: NumberParser,
    /// The cells before a row's first number are one name, with spaces in it.
    joins_names: bool,
    /// `4,00` alone on a line is one number.
    joins_zeros: bool,
}

impl Dialect {
    /// Joins what the separator should not have parted.
    pub fn mend(&self, row: &mut Row) {
        if self.joins_zeros && row.width() == 2 && row.cell(1).len() > 1 && is_zeros(row.cell(1)) {
            row.join_first(2, b',');
        }
        let ends_name = |at: &usize| self.numerals.kind(&row.text(*at)) != Kind::Word;
        if self.joins_names
            && let Some(words) = (0..row.width()).find(ends_name)
        {
            row.join_first(words, b' ');
        }
    }
}

/// A row that is not blank, with the kind of each cell up to its last.
pub struct Sample {
    pub row: Row,
    pub kinds: Vec<Kind>,
}

impl Sample {
    pub fn kind(&self, column: usize) -> Kind {
        self.kinds.get(column).copied().unwrap_or(Kind::Empty)
    }

    pub fn count(&self, is_counted: impl Fn(Kind) -> bool) -> usize {
        self.kinds.iter().filter(|kind| **kind != Kind::Empty && is_counted(**kind)).count()
    }

    pub fn numbers(&self) -> Vec<i128> {
        self.kinds.iter().filter_map(|kind| kind.number()).collect()
    }

    pub fn texts(&self) -> Vec<String> {
        (0..self.kinds.len()).map(|at| self.row.text(at).into()).collect()
    }

    fn digits(&self) -> usize {
        self.row.cells().flatten().filter(|byte| byte.is_ascii_digit()).count()
    }
}

pub struct Head {
    pub dialect: Dialect,
    pub samples: Vec<Sample>,
    pub comments: Vec<Row>,
    pub is_whole_file: bool,
    /// The file is a JSON array, or a list as Python prints one.
    pub is_in_brackets: bool,
}

impl Head {
    pub fn study(bytes: &[u8], bounds: Bounds) -> Self {
        let numerals = NumberParser { bounds, reads_coins: false };
        let list =
            Dialect { separator: Separator::Any, numerals, joins_names: false, joins_zeros: false };
        let as_list = Self::cut(bytes, list, CELLS_FOR_SEPARATOR);
        let numerals = NumberParser { reads_coins: as_list.is_about_coins(), ..numerals };
        // A log has brackets too, round its times.
        let last = as_list.samples.iter().rfind(|sample| sample.count(Kind::is_whole) > 0);
        let is_in_brackets = opens_bracket(bytes) && last.is_some_and(|row| row.kind(0).is_whole());
        let list = Dialect { numerals, ..list };
        let dialect = if is_in_brackets { list } else { choose_dialect(bytes, list) };
        Self { is_in_brackets, ..Self::cut(bytes, dialect, CELLS_FOR_COLUMNS) }
    }

    fn cut(bytes: &[u8], dialect: Dialect, most_cells: usize) -> Self {
        let mut rows = Rows::new(bytes, dialect.separator);
        let mut row = Row::default();
        let mut samples = Vec::new();
        let mut comments = Vec::new();
        let mut cells = 0;
        while cells < most_cells && rows.next(&mut row).unwrap_or(false) {
            if row.is_comment {
                comments.push(row.clone());
                continue;
            }
            dialect.mend(&mut row);
            let kind = |at| dialect.numerals.kind(&row.text(at));
            let mut kinds: Vec<_> = (0..row.width()).map(kind).collect();
            while kinds.pop_if(|kind| *kind == Kind::Empty).is_some() {}
            cells += kinds.len().max(1);
            samples.extend((!kinds.is_empty()).then(|| Sample { row: row.clone(), kinds }));
        }
        let is_whole_file = cells < most_cells && bytes.len() < HEAD_BYTES;
        // The last row may have been cut off anywhere.
        if !is_whole_file && samples.len() > 1 {
            samples.pop();
        }
        Self { dialect, samples, comments, is_whole_file, is_in_brackets: false }
    }

    /// Heads and tails on one line alone, over numbers, are the heading of a tally.
    fn is_about_coins(&self) -> bool {
        let is_side = |text: &String| self.dialect.numerals.side_of_coin(text).is_some();
        let lines = self.samples.iter().filter(|sample| sample.texts().iter().any(is_side)).count();
        lines > 1 || (lines == 1 && self.samples.last().is_some_and(|last| last.digits() == 0))
    }

    /// Whether most of the digits are in rows that pass `is_so`.
    fn is_mostly(&self, is_so: impl Fn(&Sample) -> bool) -> bool {
        let weight = |sample: &Sample| sample.digits().max(sample.count(Kind::is_whole));
        let so: usize = self.samples.iter().filter(|sample| is_so(sample)).map(weight).sum();
        so * 2 > self.samples.iter().map(weight).sum()
    }

    fn is_well_split(&self) -> bool {
        let is_number = |kind: Kind| kind.is_whole() || kind == Kind::Fraction;
        self.is_mostly(|sample| sample.row.width() > 1 && sample.count(is_number) > 0)
    }
}

fn choose_dialect(bytes: &[u8], list: Dialect) -> Dialect {
    let cut = |separator| Head::cut(bytes, Dialect { separator, ..list }, CELLS_FOR_SEPARATOR);
    // Where 0 is no face, `4,00` is a 4.
    let joins_zeros = !list.numerals.holds(0);
    // As in `Ann: 3, 4, 1`, and not as in a time of day.
    let is_labelled = |Sample { row, kinds }: &Sample| {
        kinds.len() == 2 && kinds[1].is_whole() && !row.text(0).contains(['\t', ';', ','])
    };
    let colons = bytes.windows(2).filter(|pair| pair[0] == b':');
    let has_labels = colons.clone().filter(|pair| pair[1] == b' ').count() * 2 > colons.count();
    if has_labels && cut(Separator::Mark(b':')).is_mostly(is_labelled) {
        return Dialect { separator: Separator::Mark(b':'), ..list };
    }
    for mark in b"\t;,|".iter().copied().filter(|mark| bytes.contains(mark)) {
        let head = cut(Separator::Mark(mark));
        let is_decimal = |sample: &Sample| sample.row.width() == 2 && is_zeros(sample.row.cell(1));
        if mark == b',' && joins_zeros && head.is_mostly(is_decimal) {
            return Dialect { separator: Separator::Mark(b';'), ..list };
        }
        let is_heading = |row: &Sample| row.count(Kind::is_text) > 2 && row.numbers().is_empty();
        if head.is_well_split() || matches!(&head.samples[..], [only] if is_heading(only)) {
            return head.dialect;
        }
    }
    let by_spaces = cut(Separator::Spaces);
    if by_spaces.is_well_split() {
        let joins_names = by_spaces.is_mostly(|sample| sample.kinds[0] == Kind::Word);
        return Dialect { joins_names, ..by_spaces.dialect };
    }
    let lone = cut(Separator::Mark(b','));
    let is_list = |row: &Sample| row.row.cut == Some(Cut::LongCell) || row.kind(0) == Kind::Several;
    if lone.is_mostly(is_list) { list } else { Dialect { joins_zeros, ..lone.dialect } }
}

fn is_zeros(cell: &[u8]) -> bool {
    !cell.is_empty() && cell.iter().all(|byte| *byte == b'0')
}

/// Whether a line opens a bracket that is not R's `[1]` before a row of numbers.
fn opens_bracket(bytes: &[u8]) -> bool {
    let mut lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r')).map(<[u8]>::trim_ascii);
    let first = lines.find(|line| line.starts_with(b"["));
    first.is_some_and(|line| !line.starts_with(b"[1] ") && !line.starts_with(b"[,1]"))
}
