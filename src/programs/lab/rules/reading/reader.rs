//! Streams a file by its plan.

use std::collections::BTreeMap;
use std::io::{BufReader, Cursor, Read};

use super::cell::{NumberParser, plain_number};
use super::error::{MOST_GROUPS, Place, ReadError};
use super::head::Head;
use super::input::Input;
use super::layout::counts::face_named;
use super::layout::heading::repeats;
use super::layout::table::Faces;
use super::layout::totals::is_remark;
use super::plan::{self, Plan};
use super::request::{Content, Request};
use super::rows::{Cut, Row, Rows, Separator, long_cell};
use super::summary::{Group, Grouping, ReadSummary, Role};
use crate::common::parsing::number::NumberError;

/// More lines or cells than this are counted, and not listed.
const MOST_LISTED: usize = 200;

/// The group and the part that a throw belongs to, as indices into the summary's lists.
#[derive(Debug, Clone, Copy, Default)]
pub struct Owner {
    pub group: Option<usize>,
    pub part: Option<usize>,
    /// Its row is long enough to be judged alone, and will be ended.
    pub is_in_row: bool,
}

/// Receives the throws and counts as a file is read.
pub trait Sink {
    fn add_throw(&mut self, owner: Owner, face: i128);
    fn add_count(&mut self, owner: Owner, face: i128, count: u64);
    fn end_row(&mut self, line: u64, name: &[u8]);
}

pub struct Reader {
    pub rows: Rows<BufReader<Box<dyn Read + Send + Sync>>>,
    row: Row,
    /// The name of the pupil or die that the current row belongs to.
    name: Vec<u8>,
    plan: Plan,
    request: Request,
    pub summary: ReadSummary,
    /// The columns that the plan reads.
    read: Vec<usize>,
    places_by_name: BTreeMap<Vec<u8>, usize>,
    rows_read: u64,
    /// The numbers of one cell.
    numbers: Vec<i128>,
}

impl Reader {
    pub fn new(input: Input, request: &Request) -> Result<Self, ReadError> {
        let (plan, summary) = plan::make(&Head::study(&input.start, request.bounds), request)?;
        let whole = Box::new(Cursor::new(input.start).chain(input.rest));
        Ok(Self {
            rows: Rows::new(BufReader::new(whole), plan.dialect.separator),
            row: Row::default(),
            name: Vec::new(),
            plan,
            request: request.clone(),
            read: summary.columns_in(Role::Read).map(|(at, _)| at).collect(),
            summary: ReadSummary { sheets: input.sheets, ..summary },
            places_by_name: BTreeMap::new(),
            rows_read: 0,
            numbers: Vec::new(),
        })
    }

    /// Reads about so many more bytes, and says whether the file has ended.
    pub fn read_more(&mut self, bytes: u64, sink: &mut impl Sink) -> Result<bool, ReadError> {
        let end = self.rows.bytes_read.saturating_add(bytes);
        while self.rows.bytes_read < end {
            if !self.rows.next(&mut self.row)? {
                let is_judged = self.summary.throws > 0 || self.request.is_generator;
                return if is_judged { Ok(true) } else { Err(ReadError::NoThrows) };
            }
            if self.holds_data()? {
                self.read_row(sink)?;
            }
        }
        Ok(false)
    }

    /// Whether the current row holds data. If it does not, the summary records why.
    fn holds_data(&mut self) -> Result<bool, ReadError> {
        let is_heading = Some(self.row.line) == self.summary.heading_line;
        if self.row.is_comment {
            self.summary.comments += u64::from(!is_heading);
            return Ok(false);
        }
        self.check_limits()?;
        if is_heading || self.row.bytes.is_empty() {
            return Ok(false);
        }
        self.plan.dialect.mend(&mut self.row);
        let Self { row, plan, summary, .. } = self;
        let has_label = row.first_column == 0 && !matches!(row.cell(0), [b'0'..=b'9', ..]);
        let is_skipped = row.line < plan.first_line
            || (!plan.total_lines.is_empty() && plan.total_lines.contains(&row.line))
            || (has_label && repeats(row, &plan.heading_row))
            || (has_label && is_remark(row, plan.dialect.numerals, summary));
        let text = || String::from_utf8_lossy(&row.joined(0..row.width())).into();
        if is_skipped && summary.skipped.len() < MOST_LISTED {
            summary.skipped.push((row.line, text()));
        } else if is_skipped {
            summary.more_skipped += 1;
        }
        Ok(!is_skipped)
    }

    fn check_limits(&self) -> Result<(), ReadError> {
        let row = &self.row;
        let place = |at| Place { name: String::new(), ..self.place(at) };
        let is_stream_of_digits = self.summary.content == Content::Digits
            && (self.plan.dialect.separator == Separator::Any || self.summary.columns.len() < 2);
        match long_cell(row) {
            _ if row.cut == Some(Cut::OpenQuote) => {
                Err(ReadError::OpenQuote(place(row.width() - 1)))
            }
            Some(at) if !is_stream_of_digits => Err(ReadError::LongCell(place(at))),
            _ if !row.is_too_wide() || self.plan.long_lines.contains(&row.line) => Ok(()),
            _ => Err(ReadError::TooManyColumns(row.line)),
        }
    }

    fn place(&self, at: usize) -> Place {
        let column = self.row.first_column + at;
        let heading = self.summary.columns.get(column).map(|column| column.heading.clone());
        let name = String::from_utf8_lossy(&self.name).into();
        Place { line: self.row.line, column, heading: heading.unwrap_or_default(), name }
    }

    fn read_row(&mut self, sink: &mut impl Sink) -> Result<(), ReadError> {
        // A row with no name is of whoever had the row before, unless each row is a die.
        let has_name = self.plan.names.iter().any(|at| !self.row.cell(*at).is_empty());
        if has_name || self.summary.grouping == Grouping::Rows {
            self.name = self.row.joined(self.plan.names.iter().copied());
        }
        let is_long = self.row.bytes.len() / 4 > self.plan.dialect.numerals.faces();
        let is_in_row = (is_long || self.row.cut.is_some() || self.row.first_column > 0)
            && self.plan.faces.is_none()
            && self.summary.grouping != Grouping::Rows;
        let is_plain = self.summary.content == Content::Throws;
        let mut owner = Owner { is_in_row, ..self.owner_by_name()? };
        let mut place = 0;
        for at in 0..self.row.width() {
            let column = self.row.first_column + at;
            let is_planned = place < self.read.len() && self.read[place] == column;
            let own_place = if is_planned { Some(place) } else { None };
            place += usize::from(is_planned);
            let cell = self.row.cell(at);
            let number = plain_number(cell);
            if cell.is_empty() || !(is_planned || self.takes_up(column)) {
                continue;
            }
            if matches!(self.summary.grouping, Grouping::Columns) {
                owner.group = own_place;
            } else if self.summary.could_group_by.is_none() && !self.summary.parts.is_empty() {
                owner.part = own_place;
            }
            match number {
                Some(face) if is_plain && self.plan.dialect.numerals.holds(face) => {
                    sink.add_throw(owner, face);
                    self.summary.throws += 1;
                }
                _ if self.plan.faces.is_some() => self.count(at, owner, sink)?,
                _ => self.throws(at, owner, sink)?,
            }
        }
        if is_in_row && self.row.cut.is_none() {
            sink.end_row(self.row.line, &self.name);
        }
        self.rows_read += 1;
        Ok(())
    }

    /// Whatever comes in a column that was blank in the head, or beyond it, is read.
    fn takes_up(&mut self, column: usize) -> bool {
        let Some(known) = self.summary.columns.get_mut(column) else {
            return self.request.columns.is_empty();
        };
        known.role = if known.role == Role::Blank { Role::Read } else { known.role };
        known.role == Role::Read
    }

    fn throws(&mut self, at: usize, owner: Owner, sink: &mut impl Sink) -> Result<(), ReadError> {
        let numerals = self.plan.dialect.numerals;
        self.numbers.clear();
        let is_digits = self.summary.content == Content::Digits;
        let read = if is_digits { NumberParser::read_digits } else { NumberParser::read };
        read(numerals, self.row.cell(at), &mut self.numbers).or_else(|why| self.refuse(at, why))?;
        for index in 0..self.numbers.len() {
            let face = self.numbers[index];
            if !numerals.holds(face) && !self.request.is_generator {
                self.refuse(at, numerals.outside(&face.to_string()))?;
                continue;
            } else if !numerals.holds(face) && self.summary.first_stray.is_none() {
                self.summary.first_stray = Some(self.place(at));
            }
            sink.add_throw(owner, face);
            self.summary.throws += 1;
        }
        Ok(())
    }

    fn count(&mut self, at: usize, owner: Owner, sink: &mut impl Sink) -> Result<(), ReadError> {
        let numerals = self.plan.dialect.numerals;
        let (label_at, face) = match &self.plan.faces {
            Some(Faces::Down(column)) => (*column, face_named(&self.row.text(*column), numerals)),
            Some(Faces::Across(faces)) => (at, faces.get(at).copied().flatten()),
            _ => (at, Some(numerals.low() + i128::from(self.rows_read))),
        };
        let Some(face) = face.filter(|face| numerals.holds(*face)) else {
            let label = self.row.text(label_at);
            let why = numerals.one(&label).err().unwrap_or_else(|| numerals.outside(&label));
            return self.refuse(label_at, why);
        };
        let count = numerals.read_count(&self.row.text(at));
        let count = count.or_else(|why| self.refuse(at, why).map(|()| 0))?;
        sink.add_count(owner, face, count);
        self.summary.throws = self.summary.throws.saturating_add(count);
        Ok(())
    }

    /// A bad cell ends the reading, unless the player has asked to leave such cells out.
    fn refuse(&mut self, at: usize, why: NumberError) -> Result<(), ReadError> {
        if !self.request.skips_bad_cells {
            return Err(ReadError::BadCell(self.place(at), why));
        } else if self.summary.bad_cells.len() < MOST_LISTED {
            self.summary.bad_cells.push((self.place(at), self.row.text(at).into()));
        } else {
            self.summary.more_bad_cells += 1;
        }
        Ok(())
    }

    /// The current row's owner. Too many groups is an error, but too many parts is not, as nobody
    /// asked for them.
    fn owner_by_name(&mut self) -> Result<Owner, ReadError> {
        let Self { summary, row, .. } = self;
        let is_group = matches!(summary.grouping, Grouping::Rows | Grouping::Values);
        let is_named = is_group || summary.could_group_by.is_some();
        if !is_named || self.read.iter().all(|at| row.cell(*at).is_empty()) {
            return Ok(Owner::default());
        }
        let mut place = self.places_by_name.get(&self.name).copied();
        let is_new = place.is_none() || summary.grouping == Grouping::Rows;
        let list = if is_group { &mut summary.groups } else { &mut summary.parts };
        if is_new && list.len() < MOST_GROUPS {
            let name = String::from_utf8_lossy(&self.name).into_owned();
            let needs_line = place.is_some() || name.is_empty() || name.contains('\u{FFFD}');
            place = Some(list.len());
            list.push(if needs_line { Group::Line(name, row.line) } else { Group::Named(name) });
            self.places_by_name.insert(self.name.clone(), list.len() - 1);
        } else if is_new && is_group {
            return Err(ReadError::TooManyGroups(row.line));
        }
        let (group, part) = if is_group { (place, None) } else { (None, place) };
        Ok(Owner { group, part, is_in_row: false })
    }
}
