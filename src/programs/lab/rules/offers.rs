//! Reads a file only where the verdict is clear, and otherwise offers other ways to read it. Each
//! is tried before it is offered.

use std::io::{self, Read};

use super::die::fairness::Verdict;
use super::die::throws::Throws;
use super::reading::{
    self, Account, Column, ColumnName, Content, HEAD_BYTES, Input, Place, ReadError, Reader,
    Request, Role, Sink, Why,
};
use super::test_frame::frame::DRAWS;

#[derive(Debug, Clone, PartialEq)]
pub struct Refusal {
    pub trouble: Box<ReadError>,
    pub offers: Vec<Offer>,
}

impl From<ReadError> for Refusal {
    fn from(trouble: ReadError) -> Self {
        Self { trouble: Box::new(trouble), offers: Vec::new() }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub change: Change,
    pub request: Request,
    pub account: Account,
    /// The worst. There is none where the range is too wide for a die.
    pub verdict: Option<Verdict>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Content(Content),
    LeaveOut(Vec<usize>),
    Read(Vec<usize>),
    SkipBadCells,
    /// Judges as a die what is too little for the test frame.
    AsDie,
}

pub struct CheckedReader {
    pub reader: Reader,
    rehearsal: Rehearsal,
}

/// The start of a file, on which other readings are tried.
struct Rehearsal {
    text: Vec<u8>,
    is_whole_file: bool,
    request: Request,
}

impl CheckedReader {
    pub fn open(
        bytes: impl Read + Send + Sync + 'static,
        request: &Request,
    ) -> Result<Self, Refusal> {
        let input = reading::open(bytes, request)?;
        let is_whole_file = input.start.len() < HEAD_BYTES;
        // The start of a longer file may end in the middle of a number.
        let last_end = |ends: &[u8]| input.start.iter().rposition(|byte| ends.contains(byte));
        let end = if is_whole_file { None } else { last_end(b"\r\n").or(last_end(b" ,;\t")) };
        let text = input.start[..end.unwrap_or(input.start.len())].to_vec();
        let rehearsal = Rehearsal { text, is_whole_file, request: request.clone() };
        let reader = Reader::new(input, request)
            .map_err(|trouble| rehearsal.refusal(trouble, &Account::default()))?;
        rehearsal.question(&reader.account).map_or(Ok(Self { reader, rehearsal }), Err)
    }

    /// Reads about so many more bytes, and says whether the file has ended.
    pub fn read_on(&mut self, bytes: u64, sink: &mut impl Sink) -> Result<bool, Refusal> {
        self.reader.read_on(bytes, sink).map_err(|trouble| self.refusal(trouble))
    }

    pub fn refusal(&self, trouble: ReadError) -> Refusal {
        self.rehearsal.refusal(trouble, &self.reader.account)
    }

    /// Other columns to read, if the one at this place holds no throws.
    pub fn other_columns(&self, place: &Place) -> Option<Offer> {
        let account = &self.reader.account;
        self.rehearsal.offer(other_columns(account, place)?, account)
    }
}

fn other_columns(account: &Account, place: &Place) -> Option<Change> {
    if account.content != Content::Throws || account.columns.get(place.column)?.holds_faces {
        return None;
    }
    let (good, bad): (Vec<_>, Vec<_>) =
        account.columns_in(Role::Read).partition(|(_, column)| column.holds_faces);
    if !good.is_empty() {
        return Some(Change::LeaveOut(bad.iter().map(|(at, _)| *at).collect()));
    }
    let is_total = |column: &Column| column.role == Role::LeftOut(Why::Totals);
    let total = account.columns.iter().position(|column| column.holds_faces && is_total(column))?;
    Some(Change::Read(vec![total]))
}

impl Rehearsal {
    /// There is one if the verdict hangs on the columns that are in doubt.
    fn question(&self, account: &Account) -> Option<Refusal> {
        if account.doubtful.is_empty() {
            return None;
        }
        let without = self.offer(Change::LeaveOut(account.doubtful.clone()), account)?;
        let with = self.offer(Change::Read(account.doubtful.clone()), account)?;
        let fits = with.account.bad_cells.len() == without.account.bad_cells.len();
        let named = |at: &usize| (*at, account.columns[*at].heading.clone());
        let trouble = ReadError::TwoReadings(account.doubtful.iter().map(named).collect());
        (fits && with.verdict != without.verdict)
            .then(|| Refusal { trouble: Box::new(trouble), offers: vec![without, with] })
    }

    fn refusal(&self, trouble: ReadError, account: &Account) -> Refusal {
        let changes = match &trouble {
            ReadError::MayBeCounts => {
                vec![Change::Content(Content::Counts), Change::Content(Content::Throws)]
            }
            ReadError::MayBeDigits(_) => vec![Change::Content(Content::Digits)],
            ReadError::NotCounts => vec![Change::Content(Content::Throws)],
            ReadError::TooFew(_) => vec![Change::AsDie],
            ReadError::BadCell(place, _) => vec![mend(account, place)],
            _ => Vec::new(),
        };
        let offers = changes.into_iter().filter_map(|change| self.offer(change, account));
        Refusal { offers: offers.collect(), trouble: Box::new(trouble) }
    }

    fn offer(&self, change: Change, account: &Account) -> Option<Offer> {
        let mut request = self.request.clone();
        let read = account.columns_in(Role::Read);
        match &change {
            Change::Content(content) => request.content = Some(*content),
            Change::LeaveOut(columns) => {
                request.columns = read
                    .filter(|(at, _)| !columns.contains(at))
                    .map(|(at, _)| ColumnName::Index(at))
                    .collect()
            }
            Change::Read(columns) => {
                let good = read
                    .filter(|(_, column)| column.holds_faces || account.content == Content::Counts);
                request.columns =
                    good.map(|(at, _)| at).chain(columns.clone()).map(ColumnName::Index).collect();
            }
            Change::SkipBadCells => request.skips_bad_cells = true,
            Change::AsDie => request.is_generator = false,
        }
        let (account, verdict) =
            self.rehearse(&Request { skips_bad_cells: true, ..request.clone() })?;
        request.skips_bad_cells |= !account.bad_cells.is_empty();
        // A count that is left out would make its face look rare.
        let loses_count = account.content == Content::Counts
            && account.bad_cells.iter().any(|(place, _)| {
                account.columns.get(place.column).is_some_and(|column| column.role == Role::Read)
            });
        let is_too_few = request.is_generator
            && self.is_whole_file
            && account.throws < DRAWS.start().unsigned_abs();
        let works = !loses_count && !is_too_few && (request.is_generator || verdict.is_some());
        works.then_some(Offer { change, request, account, verdict })
    }

    fn rehearse(&self, request: &Request) -> Option<(Account, Option<Verdict>)> {
        let input =
            Input { start: self.text.clone(), rest: Box::new(io::empty()), sheets: Vec::new() };
        let mut reader = Reader::new(input, request).ok()?;
        let mut throws = Throws::new(request.bounds);
        reader.read_on(u64::MAX, &mut throws).ok()?;
        let verdict = throws.map(|throws| throws.judge(&reader.account).worst_verdict());
        Some((reader.account, verdict))
    }
}

/// Leaving cells out mends a slip. It is no mend for a column of other numbers, or the wrong die.
fn mend(account: &Account, place: &Place) -> Change {
    let is_slip = account.content == Content::Counts
        || account.columns.get(place.column).is_none_or(|column| column.holds_faces);
    let otherwise = if is_slip { Change::SkipBadCells } else { Change::Content(Content::Counts) };
    other_columns(account, place).unwrap_or(otherwise)
}
