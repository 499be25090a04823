//! A tally as a picture: the draws in each bin, and the band that a fair generator stays in.

use super::tally::Tally;
use crate::common::random::Bounds;
use crate::programs::lab::rules::die::fairness::Fairness;

/// The band reaches this many standard deviations each way. A fair bar leaves it about once in
/// 16,000, so a fair picture of 100 bars rarely has one that looks wrong.
const BAND: f64 = 4.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Histogram {
    pub low: i64,
    pub high: i64,
    pub bars: Vec<Bar>,
    pub draws: u64,
    /// The share of the work that is done, from 0 to 1.
    pub progress: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bar {
    pub draws: f64,
    pub least_fair: f64,
    pub most_fair: f64,
}

impl Bar {
    pub fn is_fair(self) -> bool {
        (self.least_fair..=self.most_fair).contains(&self.draws)
    }
}

impl Histogram {
    pub(crate) fn of(tally: &Tally, progress: f64) -> Self {
        let bar = |(&draws, share): (&u64, f64)| {
            let expected = tally.draws as f64 * share;
            // The extra draw allows for the lopsided spread of small counts.
            let reach = BAND * (expected * (1.0 - share)).sqrt() + 1.0;
            Bar {
                draws: draws as f64,
                least_fair: (expected - reach).max(0.0),
                most_fair: expected + reach,
            }
        };
        let bars = tally.bins.iter().zip(tally.bin_shares()).map(bar).collect();
        Self {
            low: tally.bounds.low(),
            high: tally.bounds.high(),
            bars,
            draws: tally.draws,
            progress,
        }
    }

    pub fn of_die(die: &Fairness, bounds: Bounds) -> Self {
        let bar = |(&count, (least_fair, most_fair)): (&u64, _)| Bar {
            draws: count as f64,
            least_fair,
            most_fair,
        };
        let bars = die.counts.iter().zip(die.bands()).map(bar).collect();
        Self { low: bounds.low(), high: bounds.high(), bars, draws: die.throws, progress: 1.0 }
    }

    pub fn strays(&self) -> usize {
        self.bars.iter().filter(|bar| !bar.is_fair()).count()
    }
}
