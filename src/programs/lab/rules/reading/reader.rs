//! Streams a file by its plan.

use std::collections::BTreeMap;
use std::io::{BufReader, Cursor, Read};

use super::account::{Account, Group, Grouping, Role};
use super::counts::{Faces, face_named};
use super::head::{HEAD_BYTES, Head};
use super::plan::{self, LongLines, Plan};
use super::request::{Content, Request};
use super::rows::{Cut, Row, Rows, Separator, long_cell};
use super::table::{is_row_of_totals, repeats};
use super::trouble::{MOST_GROUPS, Trouble};
use super::vocabulary::{COUNTS, says_only};
use crate::common::decoding::as_utf8;
use crate::common::number::NumberError;

/// Takes what is read. A group is a place in the account's list of them.
pub trait Sink {
    fn add_throw(&mut self, group: Option<usize>, face: i128);
    fn add_count(&mut self, group: Option<usize>, face: i128, count: u64);
}

pub struct Reader {
    rows: Rows<BufReader<Box<dyn Read + Send + Sync>>>,
    row: Row,
    plan: Plan,
    account: Account,
    allows_strays: bool,
    /// For each column that is read, its place among those.
    places: Vec<Option<usize>>,
    groups_by_name: BTreeMap<Vec<u8>, usize>,
    rows_read: u64,
    has_read_any: bool,
    /// The numbers of one cell.
    numbers: Vec<i128>,
}

impl Reader {
    pub fn open(
        bytes: impl Read + Send + Sync + 'static,
        request: &Request,
    ) -> Result<Self, Trouble> {
        let (mut text, mut start) = (as_utf8(bytes), Vec::new());
        text.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut start)?;
        let (plan, account) = plan::make(&Head::study(&start, request.bounds)?, request)?;
        let mut places = vec![None; account.columns.len()];
        for (place, (column, _)) in account.columns_in(Role::Read).enumerate() {
            places[column] = Some(place);
        }
        // A terminal that has ended its input would be asked again.
        let rest = text.take(if start.len() < HEAD_BYTES { 0 } else { u64::MAX });
        let whole: Box<dyn Read + Send + Sync> = Box::new(Cursor::new(start).chain(rest));
        Ok(Self {
            rows: Rows::new(BufReader::new(whole), plan.dialect.separator),
            row: Row::default(),
            plan,
            account,
            allows_strays: request.is_generator,
            places,
            groups_by_name: BTreeMap::new(),
            rows_read: 0,
            has_read_any: false,
            numbers: Vec::new(),
        })
    }

    pub fn account(&self) -> &Account {
        &self.account
    }

    pub fn bytes_read(&self) -> u64 {
        self.rows.bytes_read
    }

    /// Reads about so many more bytes, and says whether the file has ended.
    pub fn read_on(&mut self, bytes: u64, sink: &mut impl Sink) -> Result<bool, Trouble> {
        let end = self.bytes_read().saturating_add(bytes);
        while self.bytes_read() < end {
            if !self.rows.next(&mut self.row)? {
                let is_judged = self.has_read_any || self.allows_strays;
                return if is_judged { Ok(true) } else { Err(Trouble::NoThrows) };
            }
            if self.holds_data()? {
                self.read_row(sink)?;
            }
        }
        Ok(false)
    }

    /// If the row does not, the account says why.
    fn holds_data(&mut self) -> Result<bool, Trouble> {
        let is_heading = Some(self.row.line) == self.account.heading_line;
        if self.row.is_comment {
            self.account.comments += u64::from(!is_heading);
            return Ok(false);
        }
        self.check_limits()?;
        let (row, plan) = (&mut self.row, &self.plan);
        if is_heading || row.cells().all(<[u8]>::is_empty) {
            return Ok(false);
        }
        plan.dialect.mend(row);
        let starts_with_digit = row.cell(0).first().is_some_and(u8::is_ascii_digit);
        let sums_up =
            || is_row_of_totals(row) || (plan.faces.is_none() && says_only(&row.text(0), COUNTS));
        let is_skipped = row.line < plan.first_line
            || (!starts_with_digit
                && row.first_column == 0
                && (repeats(row, plan.heading_row.as_ref()) || (plan.skips_totals && sums_up())));
        if is_skipped {
            self.account.skip(row.line, row.whole_text());
        }
        Ok(!is_skipped)
    }

    fn check_limits(&self) -> Result<(), Trouble> {
        let row = &self.row;
        let place = |column: usize| self.account.place(row.line, row.first_column + column);
        if row.cut == Some(Cut::OpenQuote) {
            return Err(Trouble::OpenQuote(place(row.width() - 1)));
        }
        let is_stream_of_digits = self.account.content == Content::Digits
            && (self.plan.dialect.separator == Separator::Any || self.account.columns.len() < 2);
        if let Some(column) = long_cell(row).filter(|_| !is_stream_of_digits) {
            return Err(Trouble::LongCell(place(column)));
        }
        let is_refused = match self.plan.long_lines {
            LongLines::Refused => true,
            LongLines::Alone => row.line > self.plan.first_line,
            LongLines::Welcome => false,
        };
        if is_refused && row.is_too_wide() {
            return Err(Trouble::TooManyColumns(row.line));
        }
        Ok(())
    }

    fn read_row(&mut self, sink: &mut impl Sink) -> Result<(), Trouble> {
        let mut row_group = None;
        for at in 0..self.row.width() {
            let column = self.row.first_column + at;
            let role = self
                .account
                .columns
                .get(column)
                .map_or(self.plan.further_columns, |known| known.role);
            if self.row.cell(at).is_empty() || !matches!(role, Role::Read | Role::Blank) {
                continue;
            }
            let group = match self.account.grouping {
                Grouping::Together => None,
                Grouping::Columns => self.places.get(column).copied().flatten(),
                Grouping::Rows(_) | Grouping::Values(_) => {
                    row_group = Some(row_group.map_or_else(|| self.group_of_row(), Ok)?);
                    row_group
                }
            };
            let read = match self.plan.faces {
                Some(_) => self.read_count(at, group, sink),
                None => self.read_throws(at, group, sink),
            };
            read.map_err(|(column, why)| {
                Trouble::BadCell(
                    self.account.place(self.row.line, self.row.first_column + column),
                    why,
                )
            })?;
            if let Some(known) = self.account.columns.get_mut(column) {
                known.role = Role::Read;
            }
        }
        self.rows_read += 1;
        Ok(())
    }

    /// An error holds the cell that is at fault.
    fn read_throws(
        &mut self,
        at: usize,
        group: Option<usize>,
        sink: &mut impl Sink,
    ) -> Result<(), (usize, NumberError)> {
        let (numerals, cell) = (self.plan.dialect.numerals, self.row.cell(at));
        self.numbers.clear();
        let read = match self.account.content {
            Content::Digits => numerals.read_digits(cell, &mut self.numbers),
            Content::Throws | Content::Counts => numerals.read(cell, &mut self.numbers),
        };
        read.map_err(|why| (at, why))?;
        for &face in &self.numbers {
            if !numerals.holds(face) {
                if !self.allows_strays {
                    return Err((at, numerals.outside(&face.to_string())));
                }
                if self.account.first_stray.is_none() {
                    self.account.first_stray =
                        Some(self.account.place(self.row.line, self.row.first_column + at));
                }
            }
            sink.add_throw(group, face);
            self.has_read_any = true;
        }
        Ok(())
    }

    fn read_count(
        &mut self,
        at: usize,
        group: Option<usize>,
        sink: &mut impl Sink,
    ) -> Result<(), (usize, NumberError)> {
        let (numerals, text) = (self.plan.dialect.numerals, self.row.text(at));
        let (label_at, face) = match &self.plan.faces {
            Some(Faces::Down(column)) => (*column, face_named(&self.row.text(*column), numerals)),
            Some(Faces::Across(faces)) => (at, faces.get(at).copied().flatten()),
            Some(Faces::InRowOrder) | None => {
                (at, Some(i128::from(numerals.bounds.low()) + i128::from(self.rows_read)))
            }
        };
        let Some(face) = face.filter(|face| numerals.holds(*face)) else {
            let label = self.row.text(label_at);
            return Err((
                label_at,
                numerals.one(&label).err().unwrap_or_else(|| numerals.outside(&label)),
            ));
        };
        sink.add_count(group, face, numerals.read_count(&text).map_err(|why| (at, why))?);
        self.has_read_any = true;
        Ok(())
    }

    fn group_of_row(&mut self) -> Result<usize, Trouble> {
        let (columns, merges) = match &self.account.grouping {
            Grouping::Values(columns) => (&columns[..], true),
            Grouping::Rows(columns) => (&columns[..], false),
            Grouping::Together | Grouping::Columns => (&[][..], false),
        };
        let key = columns.iter().map(|at| self.row.cell(*at)).collect::<Vec<_>>().join(&b' ');
        let known = self.groups_by_name.get(&key).copied();
        if let Some(group) = known.filter(|_| merges) {
            return Ok(group);
        }
        let (groups, name) =
            (&mut self.account.groups, String::from_utf8_lossy(&key).trim().to_owned());
        if groups.len() == MOST_GROUPS {
            return Err(Trouble::TooManyGroups(self.row.line));
        }
        let needs_line = known.is_some() || name.is_empty();
        groups.push(if needs_line { Group::Line(name, self.row.line) } else { Group::Named(name) });
        self.groups_by_name.insert(key, groups.len() - 1);
        Ok(groups.len() - 1)
    }
}
