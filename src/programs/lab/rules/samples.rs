//! Judges numbers from somebody else's generator, as they stream past.

use super::fairness::Verdict;
use super::frame::DRAWS;
use super::histogram::Histogram;
use super::reading::{Request, Sink, Trouble};
use super::report::CaseReport;
use super::table::Pair;
use super::tally::Tally;
use super::throws::{Judgement, Throws};
use crate::common::random::{Bounds, BoundsError};

pub struct Samples {
    pair: Pair,
    tally: Tally,
    /// The same numbers as throws of a die, unless it would have too many faces.
    throws: Option<Throws>,
}

pub struct SamplesReport {
    pub case: CaseReport,
    /// The verdict on them as throws, if they pass the frame and yet do not look fair.
    pub doubt: Option<Judgement>,
}

impl Samples {
    pub fn new(low: &str, high: &str) -> Result<Self, BoundsError> {
        let bounds = Bounds::read(low, high)?;
        Ok(Self {
            pair: Pair::typed(low, high),
            tally: Tally::new(bounds),
            throws: Throws::new(bounds),
        })
    }

    pub fn request(&self) -> Request {
        Request { is_generator: true, ..Request::new(self.tally.bounds) }
    }

    /// `groups` is how many the reader found.
    pub fn finish(&mut self, groups: usize) -> Result<SamplesReport, Trouble> {
        if self.tally.draws < DRAWS.start().unsigned_abs() {
            return Err(Trouble::TooFew(self.tally.draws));
        }
        let case = CaseReport::valid(&self.pair, &self.tally);
        let judgement = self.throws.take().map(|throws| throws.judge(groups));
        let doubt =
            judgement.filter(|judged| case.passed && judged.worst_verdict() >= Verdict::Suspect);
        Ok(SamplesReport { case, doubt })
    }

    pub fn histogram(&self, progress: f64) -> Histogram {
        Histogram::of(&self.tally, progress)
    }
}

impl Sink for Samples {
    fn add_throw(&mut self, group: Option<usize>, face: i128) {
        self.tally.add(face);
        self.throws.iter_mut().for_each(|throws| throws.add_throw(group, face));
    }

    fn add_count(&mut self, group: Option<usize>, face: i128, count: u64) {
        self.tally.add_unordered(face, count);
        self.throws.iter_mut().for_each(|throws| throws.add_count(group, face, count));
    }
}
