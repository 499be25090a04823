//! Reads a file only where the verdict is clear, and otherwise offers other ways to read it. Each
//! is tried before it is offered.

use std::io::{self, Read};

use super::die::fairness::Verdict;
use super::die::throws::Throws;
use super::reading::{
    self, Column, ColumnName, Content, HEAD_BYTES, Input, Place, ReadError, ReadSummary, Reader,
    Request, Role, Sink, SkipReason,
};
use super::test_frame::frame::DRAWS;

#[derive(Debug, Clone, PartialEq)]
pub struct Refusal {
    pub error: Box<ReadError>,
    pub offers: Vec<Offer>,
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self { error: Box::new(error), offers: Vec::new() }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub change: Change,
    pub request: Request,
    pub summary: ReadSummary,
    /// The worst verdict of this reading. `None` where the range is too wide for a die.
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
    preview: Preview,
}

/// The start of a file, on which other readings are tried.
struct Preview {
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
        let preview = Preview { text, is_whole_file, request: request.clone() };
        let reader = Reader::new(input, request)
            .map_err(|error| preview.refusal(error, &ReadSummary::default()))?;
        preview.question(&reader.summary).map_or(Ok(Self { reader, preview }), Err)
    }

    /// Reads about so many more bytes, and says whether the file has ended.
    pub fn read_more(&mut self, bytes: u64, sink: &mut impl Sink) -> Result<bool, Refusal> {
        self.reader.read_more(bytes, sink).map_err(|error| self.refusal(error))
    }

    pub fn refusal(&self, error: ReadError) -> Refusal {
        self.preview.refusal(error, &self.reader.summary)
    }

    /// Other columns to read, if the one at this place holds no throws.
    pub fn other_columns(&self, place: &Place) -> Option<Offer> {
        let summary = &self.reader.summary;
        self.preview.offer(other_columns(summary, place)?, summary)
    }
}

fn other_columns(summary: &ReadSummary, place: &Place) -> Option<Change> {
    if summary.content != Content::Throws || summary.columns.get(place.column)?.holds_faces {
        return None;
    }
    let (good, bad): (Vec<_>, Vec<_>) =
        summary.columns_in(Role::Read).partition(|(_, column)| column.holds_faces);
    if !good.is_empty() {
        return Some(Change::LeaveOut(bad.iter().map(|(at, _)| *at).collect()));
    }
    let is_total = |column: &Column| column.role == Role::LeftOut(SkipReason::Totals);
    let total = summary.columns.iter().position(|column| column.holds_faces && is_total(column))?;
    Some(Change::Read(vec![total]))
}

impl Preview {
    /// A refusal that offers both readings, if the verdict depends on the doubtful columns.
    fn question(&self, summary: &ReadSummary) -> Option<Refusal> {
        if summary.doubtful.is_empty() {
            return None;
        }
        let without = self.offer(Change::LeaveOut(summary.doubtful.clone()), summary)?;
        let with = self.offer(Change::Read(summary.doubtful.clone()), summary)?;
        let fits = with.summary.bad_cells.len() == without.summary.bad_cells.len();
        let named = |at: &usize| (*at, summary.columns[*at].heading.clone());
        let error = ReadError::TwoReadings(summary.doubtful.iter().map(named).collect());
        (fits && with.verdict != without.verdict)
            .then(|| Refusal { error: Box::new(error), offers: vec![without, with] })
    }

    fn refusal(&self, error: ReadError, summary: &ReadSummary) -> Refusal {
        let changes = match &error {
            ReadError::MayBeCounts => {
                vec![Change::Content(Content::Counts), Change::Content(Content::Throws)]
            }
            ReadError::MayBeDigits(_) => vec![Change::Content(Content::Digits)],
            ReadError::NotCounts => vec![Change::Content(Content::Throws)],
            ReadError::TooFew(_) => vec![Change::AsDie],
            ReadError::BadCell(place, _) => vec![mend(summary, place)],
            _ => Vec::new(),
        };
        let offers = changes.into_iter().filter_map(|change| self.offer(change, summary));
        Refusal { offers: offers.collect(), error: Box::new(error) }
    }

    fn offer(&self, change: Change, summary: &ReadSummary) -> Option<Offer> {
        let mut request = self.request.clone();
        let read = summary.columns_in(Role::Read);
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
                    .filter(|(_, column)| column.holds_faces || summary.content == Content::Counts);
                request.columns =
                    good.map(|(at, _)| at).chain(columns.clone()).map(ColumnName::Index).collect();
            }
            Change::SkipBadCells => request.skips_bad_cells = true,
            Change::AsDie => request.is_generator = false,
        }
        let (summary, verdict) =
            self.try_request(&Request { skips_bad_cells: true, ..request.clone() })?;
        request.skips_bad_cells |= !summary.bad_cells.is_empty();
        // A count that is left out would make its face look rare.
        let loses_count = summary.content == Content::Counts
            && summary.bad_cells.iter().any(|(place, _)| {
                summary.columns.get(place.column).is_some_and(|column| column.role == Role::Read)
            });
        let is_too_few = request.is_generator
            && self.is_whole_file
            && summary.throws < DRAWS.start().unsigned_abs();
        let works = !loses_count && !is_too_few && (request.is_generator || verdict.is_some());
        works.then_some(Offer { change, request, summary, verdict })
    }

    fn try_request(&self, request: &Request) -> Option<(ReadSummary, Option<Verdict>)> {
        let input =
            Input { start: self.text.clone(), rest: Box::new(io::empty()), sheets: Vec::new() };
        let mut reader = Reader::new(input, request).ok()?;
        let mut throws = Throws::new(request.bounds);
        reader.read_more(u64::MAX, &mut throws).ok()?;
        let verdict = throws.map(|throws| throws.judge(&reader.summary).worst_verdict());
        Some((reader.summary, verdict))
    }
}

/// The change to offer for a bad cell. Skipping cells fixes a typo, but not a column of other
/// numbers or the wrong die.
fn mend(summary: &ReadSummary, place: &Place) -> Change {
    let is_slip = summary.content == Content::Counts
        || summary.columns.get(place.column).is_none_or(|column| column.holds_faces);
    let otherwise = if is_slip { Change::SkipBadCells } else { Change::Content(Content::Counts) };
    other_columns(summary, place).unwrap_or(otherwise)
}
