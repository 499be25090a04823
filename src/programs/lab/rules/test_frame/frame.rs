//! A plan, and the frame that runs it.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::generator::{Generator, Source, Subject};
use super::histogram::Histogram;
use super::report::{CaseReport, FrameReport};
use super::table::{self, Pair};
use super::tally::Tally;
use crate::common::code::GameCode;
use crate::common::parsing::number::NumberError;

/// How often a valid pair may be drawn.
pub const DRAWS: RangeInclusive<i64> = 1_000..=100_000_000;
pub const DEFAULT_DRAWS: u64 = 10_000;

/// What a [`TestFrame`] is to test.
#[derive(Debug, Clone)]
pub struct TestPlan {
    code: GameCode,
    pairs: Vec<Pair>,
    draws: u64,
    generator: Generator,
}

impl TestPlan {
    /// The whole table against the sound generator, with 10,000 draws for each valid pair.
    pub fn new(code: GameCode) -> Self {
        Self { code, pairs: table::pairs(), draws: DEFAULT_DRAWS, generator: Generator::Sound }
    }

    /// Tests this pair instead of the table.
    pub fn pair(self, low: &str, high: &str) -> Self {
        Self { pairs: vec![Pair::typed(low, high)], ..self }
    }

    /// Draws each valid pair this often: from 1,000 to 100,000,000 times.
    pub fn draws(self, draws: u64) -> Result<Self, NumberError> {
        if i64::try_from(draws).is_ok_and(|draws| DRAWS.contains(&draws)) {
            Ok(Self { draws, ..self })
        } else {
            Err(NumberError::OutOfRange(draws.to_string(), DRAWS))
        }
    }

    /// Swaps in another generator.
    pub fn generator(self, generator: Generator) -> Self {
        Self { generator, ..self }
    }
}

/// Runs a [`TestPlan`] a slice at a time, in constant memory.
///
/// ```
/// use hunch::{GameCode, Generator, TestFrame, TestPlan};
///
/// let plan = TestPlan::new(GameCode::new("lab")?).pair("1", "6");
/// let mut frame = TestFrame::init(plan.generator(Generator::NeverHigh));
/// while !frame.is_done() {
///     frame.advance(5_000);
/// }
/// assert!(!frame.report().passed());
/// # Ok::<(), hunch::CodeError>(())
/// ```
pub struct TestFrame {
    subject: Box<dyn Subject>,
    waiting: VecDeque<Pair>,
    /// The draws so far of the first waiting pair.
    tally: Option<Tally>,
    /// The draws of the pair that was judged last, if it was valid.
    judged: Option<Tally>,
    draws: u64,
    report: FrameReport,
}

impl TestFrame {
    /// Sets the frame up. Nothing is drawn until [`advance`](Self::advance).
    pub fn init(plan: TestPlan) -> Self {
        Self {
            subject: Box::new(Source::new(plan.generator, plan.code.rng_for("test-frame"))),
            waiting: plan.pairs.into(),
            tally: None,
            judged: None,
            draws: plan.draws,
            report: FrameReport::default(),
        }
    }

    /// Works on the next pair, for at most `most_draws` draws.
    pub fn advance(&mut self, most_draws: u64) {
        let Some(pair) = self.waiting.front() else { return };
        let case = match &pair.bounds {
            Err(why) => CaseReport::invalid(pair, why, self.subject.refuses(&pair.low, &pair.high)),
            Ok(bounds) => {
                let tally = self.tally.get_or_insert_with(|| Tally::new(*bounds));
                for _ in 0..most_draws.min(self.draws - tally.draws) {
                    tally.add(self.subject.draw(*bounds));
                }
                if tally.draws < self.draws {
                    return;
                }
                CaseReport::valid(pair, tally)
            }
        };
        self.report.cases.push(case);
        self.waiting.pop_front();
        self.judged = self.tally.take();
    }

    /// The pair that is being drawn, if it is valid.
    pub(crate) fn growing_histogram(&self) -> Option<Histogram> {
        let bounds = *self.waiting.front()?.bounds.as_ref().ok()?;
        Some(match &self.tally {
            Some(tally) => Histogram::of(tally, tally.draws as f64 / self.draws as f64),
            None => Histogram::of(&Tally::new(bounds), 0.0),
        })
    }

    pub(crate) fn judged_histogram(&self) -> Option<Histogram> {
        self.judged.as_ref().map(|tally| Histogram::of(tally, 1.0))
    }

    pub(crate) fn pairs(&self) -> usize {
        self.report.cases.len() + self.waiting.len()
    }

    /// Whether every pair has been judged.
    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let drawn = self.tally.as_ref().map_or(0, |tally| tally.draws);
        let judged = self.report.cases.iter().filter(|case| case.valid).count();
        let waiting = self.waiting.iter().filter(|pair| pair.bounds.is_ok()).count();
        match judged + waiting {
            0 => 1.0,
            pairs => (judged as f64 + drawn as f64 / self.draws as f64) / pairs as f64,
        }
    }

    /// The pairs that have been judged so far.
    pub fn report(&self) -> &FrameReport {
        &self.report
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::random::Bounds;

    /// Takes any pair at all.
    struct Careless;

    impl Subject for Careless {
        fn draw(&mut self, bounds: Bounds) -> i128 {
            bounds.low().into()
        }

        fn refuses(&mut self, _: &str, _: &str) -> bool {
            false
        }
    }

    #[test]
    fn an_invalid_pair_fails_when_it_is_not_refused() {
        let mut frame = TestFrame::init(TestPlan::new(GameCode::new("x").unwrap()).pair("6", "1"));
        frame.subject = Box::new(Careless);
        frame.advance(1);
        assert!(frame.is_done());
        assert!(!frame.report().passed());
    }
}
