//! Cuts text into rows of cells, in constant memory.

use std::borrow::Cow;
use std::io::{self, BufRead};

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator::Any};

pub const MOST_COLUMNS: usize = 1000;
pub const LONGEST_CELL: usize = 1000;
/// Room for the longest cell in four-byte characters, and one more.
const CELL_BYTES: usize = (LONGEST_CELL + 1) * 4;
const PIECE_BYTES: usize = 8 << 10;
/// What may stand between the numbers of a list.
pub const LIST_MARKS: [char; 7] = [' ', '\t', ',', ';', '[', ']', '"'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Mark(u8),
    /// Any run of spaces and tabs.
    Spaces,
    /// Any run of [`LIST_MARKS`].
    Any,
}

/// Why a row stops short. The next row carries on from there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    TooWide,
    LongCell,
    OpenQuote,
}

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub line: u64,
    /// How many cells of its line came before it.
    pub first_column: usize,
    pub cut: Option<Cut>,
    /// A comment row has one cell, which holds the start of its text.
    pub is_comment: bool,
    pub bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Row {
    pub fn width(&self) -> usize {
        self.ends.len()
    }

    pub fn is_too_wide(&self) -> bool {
        self.width() > MOST_COLUMNS
    }

    /// A cell, without the space around it. A cell past the end is empty.
    pub fn cell(&self, index: usize) -> &[u8] {
        let Some(&end) = self.ends.get(index) else { return &[] };
        &self.bytes[index.checked_sub(1).map_or(0, |before| self.ends[before])..end]
    }

    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.width()).map(|index| self.cell(index))
    }

    pub fn text(&self, index: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(self.cell(index))
    }

    /// Those of these cells that are not empty, with spaces between them.
    pub fn joined(&self, columns: impl Iterator<Item = usize>) -> Vec<u8> {
        let cells = columns.map(|at| self.cell(at)).filter(|cell| !cell.is_empty());
        cells.collect::<Vec<_>>().join(&b' ')
    }

    fn push(&mut self, cell: &[u8]) {
        self.bytes.extend_from_slice(cell);
        self.ends.push(self.bytes.len());
    }

    /// Makes one cell of the first `count`, with `glue` between them.
    pub fn join_first(&mut self, count: usize, glue: u8) {
        let joins = count.saturating_sub(1);
        self.ends.drain(..joins).rev().for_each(|end| self.bytes.insert(end, glue));
        self.ends.iter_mut().for_each(|end| *end += joins);
    }
}

pub struct Rows<R> {
    input: R,
    separator: Separator,
    parser: csv_core::Reader,
    /// A line or a part of one, with any line end as a line feed, and how much has been parsed.
    piece: Vec<u8>,
    parsed: usize,
    cell: Vec<u8>,
    line: u64,
    is_line_open: bool,
    follows_return: bool,
    pub bytes_read: u64,
}

impl<R: BufRead> Rows<R> {
    pub fn new(input: R, separator: Separator) -> Self {
        let delimiter = if let Separator::Mark(mark) = separator { mark } else { b' ' };
        let parser = ReaderBuilder::new().delimiter(delimiter).terminator(Any(b'\n')).build();
        Self {
            input,
            separator,
            parser,
            piece: Vec::new(),
            parsed: 0,
            cell: vec![0; CELL_BYTES],
            line: 0,
            is_line_open: false,
            follows_return: false,
            bytes_read: 0,
        }
    }

    /// Replaces `row` with the one after it, and says whether there was one.
    pub fn next(&mut self, row: &mut Row) -> io::Result<bool> {
        let carries_on = row.cut.take();
        row.first_column = carries_on.map_or(0, |_| row.first_column + row.width());
        row.is_comment = false;
        row.bytes.clear();
        row.ends.clear();
        if carries_on.is_none() || carries_on == Some(Cut::OpenQuote) {
            if self.take_lone_number(row)? {
                return Ok(true);
            }
            if !self.read_piece()? {
                return Ok(false);
            }
            row.line = self.line;
            if self.piece == b"\n" {
                return Ok(true);
            }
            if is_comment(&self.piece) {
                row.is_comment = true;
                row.push(self.piece.trim_ascii());
                while self.is_line_open && self.read_piece()? {}
                return Ok(true);
            }
            self.unify_separators();
        }
        self.read_cells(row).map(|()| true)
    }

    /// The longest files have one number on each line, which needs no parser.
    fn take_lone_number(&mut self, row: &mut Row) -> io::Result<bool> {
        let bytes = self.input.fill_buf()?;
        let start = usize::from(self.follows_return && bytes.first() == Some(&b'\n'));
        let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        if end == start {
            return Ok(false);
        }
        let Some(&ending @ (b'\n' | b'\r')) = bytes.get(end) else {
            return Ok(false);
        };
        row.push(&bytes[start..end]);
        self.input.consume(end + 1);
        self.bytes_read += end as u64 + 1;
        self.follows_return = ending == b'\r';
        self.line += 1;
        row.line = self.line;
        Ok(true)
    }

    fn read_cells(&mut self, row: &mut Row) -> io::Result<()> {
        let mut length = 0;
        loop {
            if self.parsed == self.piece.len() {
                if !self.read_piece()? {
                    row.push(&self.cell[..length]);
                    row.cut = Some(Cut::OpenQuote);
                    return Ok(());
                }
                self.unify_separators();
            }
            let (result, read, written) =
                self.parser.read_field(&self.piece[self.parsed..], &mut self.cell[length..]);
            self.parsed += read;
            length += written;
            let ends_row = match result {
                ReadFieldResult::InputEmpty => continue,
                ReadFieldResult::OutputFull => {
                    row.push(&self.cell[..length]);
                    row.cut = Some(Cut::LongCell);
                    return Ok(());
                }
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => true,
            };
            let cell = self.cell[..std::mem::take(&mut length)].trim_ascii();
            // A spreadsheet may pad its rows with thousands of empty cells.
            let keeps_empty =
                matches!(self.separator, Separator::Mark(_)) && row.width() < MOST_COLUMNS;
            if keeps_empty || !cell.is_empty() {
                row.push(cell);
            }
            if ends_row {
                return Ok(());
            }
            if row.is_too_wide() {
                row.cut = Some(Cut::TooWide);
                return Ok(());
            }
        }
    }

    fn unify_separators(&mut self) {
        let marks: &[char] = match self.separator {
            Separator::Mark(_) => return,
            Separator::Spaces => &['\t'],
            Separator::Any => &LIST_MARKS,
        };
        let separators = self.piece.iter_mut().filter(|byte| marks.contains(&char::from(**byte)));
        separators.for_each(|byte| *byte = b' ');
    }

    /// The parser would count only line feeds, and a file from an old Mac has none.
    fn read_piece(&mut self) -> io::Result<bool> {
        self.piece.clear();
        self.parsed = 0;
        while self.piece.len() < PIECE_BYTES && self.piece.last() != Some(&b'\n') {
            let (used, ends_line) = match self.input.fill_buf()? {
                [] if self.is_line_open => (0, true),
                [] => return Ok(false),
                [b'\n', ..] if self.follows_return => {
                    self.follows_return = false;
                    self.input.consume(1);
                    continue;
                }
                bytes => {
                    let bytes = &bytes[..bytes.len().min(PIECE_BYTES)];
                    let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
                    self.piece.extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
                    self.follows_return = end.is_some_and(|end| bytes[end] == b'\r');
                    (end.map_or(bytes.len(), |end| end + 1), end.is_some())
                }
            };
            self.input.consume(used);
            self.bytes_read += used as u64;
            self.line += u64::from(!self.is_line_open);
            self.is_line_open = !ends_line;
            self.piece.extend(ends_line.then_some(b'\n'));
        }
        Ok(true)
    }
}

/// The place of a cell that is over the limit.
pub fn long_cell(row: &Row) -> Option<usize> {
    let is_long = |cell: &[u8]| String::from_utf8_lossy(cell).chars().count() > LONGEST_CELL;
    match row.cut {
        Some(Cut::LongCell) => Some(row.width() - 1),
        _ if row.bytes.len() <= LONGEST_CELL => None,
        _ => row.cells().position(|cell| cell.len() > LONGEST_CELL && is_long(cell)),
    }
}

/// Whether a cell is an error such as `#DIV/0!`, in any language.
pub fn is_spreadsheet_error(cell: &str) -> bool {
    let is_prose = cell.contains(char::is_lowercase) || cell.contains(' ');
    cell.len() > 1 && cell.starts_with('#') && !is_prose
}

/// A line that starts with `#`, unless a spreadsheet's error starts it, or a ruled line.
fn is_comment(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let unquoted = line.strip_prefix(b"\"").unwrap_or(line);
    if unquoted.starts_with(b"#") {
        let text = String::from_utf8_lossy(unquoted);
        let cell = text.split([',', ';', '\t', '"', '!', '?']).next();
        return text.trim_matches('#').is_empty() || !cell.is_some_and(is_spreadsheet_error);
    }
    let is_rule = |three: &[u8]| b"-=*_".iter().any(|mark| three == [*mark; 3]);
    line.iter().all(|byte| b"-=*_+|: \t".contains(byte)) && line.windows(3).any(is_rule)
}
