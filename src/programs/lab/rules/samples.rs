//! Judges numbers from somebody else's generator, as they stream past.

use super::die::fairness::Verdict;
use super::die::throws::{Judgement, Throws};
use super::reading::{Owner, ReadError, ReadSummary, Request, Sink};
use super::test_frame::frame::DRAWS;
use super::test_frame::histogram::Histogram;
use super::test_frame::report::CaseReport;
use super::test_frame::table::Pair;
use super::test_frame::tally::Tally;
use crate::common::random::{Bounds, BoundsError};

pub struct Samples {
    pair: Pair,
    tally: Tally,
    /// A tally for each column or group. A counter beside a sound generator does not show in the
    /// whole.
    parts: Vec<Tally>,
    /// The same numbers as throws of a die, unless it would have too many faces.
    throws: Option<Throws>,
}

pub struct SamplesReport {
    pub case: CaseReport,
    /// The verdict on the numbers as throws, if they pass the frame and yet do not look fair.
    pub doubt: Option<Judgement>,
}

impl Samples {
    pub fn new(low: &str, high: &str) -> Result<Self, BoundsError> {
        let bounds = Bounds::read(low, high)?;
        Ok(Self {
            pair: Pair::typed(low, high),
            tally: Tally::new(bounds),
            parts: Vec::new(),
            throws: Throws::new(bounds),
        })
    }

    pub fn request(&self) -> Request {
        Request { is_generator: true, ..Request::new(self.tally.bounds) }
    }

    pub fn finish(&mut self, summary: &ReadSummary) -> Result<SamplesReport, ReadError> {
        if self.tally.draws < DRAWS.start().unsigned_abs() {
            return Err(ReadError::TooFew(self.tally.draws));
        }
        if summary.has_sorted_rows {
            self.tally.pairs.iter_mut().for_each(|pairs| pairs.fill(0));
        }
        self.parts
            .retain(|part| !summary.has_sorted_rows && part.draws >= DRAWS.start().unsigned_abs());
        let case = CaseReport::with_parts(&self.pair, &self.tally, &self.parts);
        let judgement = self.throws.take().map(|throws| throws.judge(summary));
        let doubt =
            judgement.filter(|judged| case.passed && judged.worst_verdict() >= Verdict::Suspect);
        Ok(SamplesReport { case, doubt })
    }

    pub fn histogram(&self, progress: f64) -> Histogram {
        Histogram::of(&self.tally, progress)
    }
}

impl Sink for Samples {
    fn add_throw(&mut self, owner: Owner, face: i128) {
        self.tally.add(face);
        if let Some(part) = owner.group.or(owner.part) {
            if part >= self.parts.len() {
                self.parts.resize(part + 1, Tally::new(self.tally.bounds));
            }
            self.parts[part].add(face);
        }
        self.throws.add_throw(owner, face);
    }

    fn add_count(&mut self, owner: Owner, face: i128, count: u64) {
        self.tally.add_unordered(face, count);
        self.throws.add_count(owner, face, count);
    }

    fn end_row(&mut self, line: u64, name: &[u8]) {
        self.throws.end_row(line, name);
    }
}
