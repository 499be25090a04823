//! Pearson's chi-square test.

use std::ops::Range;

use statrs::distribution::{ChiSquared, ContinuousCDF};

/// The test is trusted only where every cell expects this many draws.
pub const LEAST_EXPECTED: f64 = 20.0;

/// How many draws fell somewhere, and how many a fair generator would put there.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cell {
    pub seen: u64,
    pub expected: f64,
}

impl Cell {
    pub fn chi_square_term(self) -> f64 {
        (self.seen as f64 - self.expected).powi(2) / self.expected
    }
}

/// The chance that a fair generator strays at least as far as these cells do.
pub fn chance_of(cells: &[Cell]) -> f64 {
    chance_beyond(
        cells.iter().map(|cell| cell.chi_square_term()).sum(),
        cells.len().saturating_sub(1),
    )
}

/// The p-value of a chi-square statistic. With no degrees of freedom, it is 1.
pub fn chance_beyond(statistic: f64, freedom: usize) -> f64 {
    ChiSquared::new(freedom as f64).map_or(1.0, |spread| spread.sf(statistic))
}

/// The statistic that luck exceeds with this chance, found by halving.
pub fn statistic_at(chance: f64, freedom: usize) -> f64 {
    let mut low = 0.0;
    let mut high = 100.0 + 2.0 * freedom as f64;
    while high - low > 1e-3 {
        let middle = f64::midpoint(low, high);
        *if chance_beyond(middle, freedom) > chance { &mut low } else { &mut high } = middle;
    }
    high
}

/// Joins neighbours into runs that each hold a share of `least` or more.
pub fn runs(shares: &[f64], least: f64) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    let mut held = 0.0;
    for (index, share) in shares.iter().enumerate() {
        held += share;
        if held >= least {
            runs.push(start..index + 1);
            start = index + 1;
            held = 0.0;
        }
    }
    let last_start = runs.pop().map_or(0, |last| last.start);
    runs.push(last_start..shares.len());
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixty_heads_in_a_hundred_is_two_deviations_out() {
        let cells = [60, 40].map(|seen| Cell { seen, expected: 50.0 });
        assert!((chance_of(&cells) - 0.0455).abs() < 0.0001);
    }

    #[test]
    fn a_small_rest_joins_the_last_run() {
        assert_eq!(runs(&[0.25, 0.125, 0.25, 0.25, 0.125], 0.25), [0..1, 1..3, 3..5]);
    }
}
