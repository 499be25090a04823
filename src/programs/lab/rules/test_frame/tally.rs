//! Counts draws in constant memory.

use crate::common::random::Bounds;

const MOST_BINS: u128 = 100;
/// The low six bits of a draw are counted.
const LOW_BIT_PATTERNS: u128 = 64;
/// Successive draws are counted on a grid of at most this many zones a side.
const MOST_ZONES: usize = 10;

/// Everything that the frame remembers about the draws from one pair.
#[derive(Debug, Clone, PartialEq)]
pub struct Tally {
    pub bounds: Bounds,
    pub draws: u64,
    pub lowest: i128,
    pub highest: i128,
    /// How many draws were outside the bounds. They are in none of the counts below.
    pub outside: u64,
    /// Draws in each of up to 100 bins of near-equal width.
    pub bins: Vec<u64>,
    /// Draws by the low bits of their distance from low.
    pub low_bits: Vec<u64>,
    /// Pairs that do not overlap, by the zone of the first draw and then of the second.
    pub pairs: Vec<Vec<u64>>,
    zone_of_bin: Vec<usize>,
    first_of_pair: Option<usize>,
}

impl Tally {
    pub fn new(bounds: Bounds) -> Self {
        let bins = bounds.width().min(MOST_BINS) as usize;
        let zones = bins.min(MOST_ZONES);
        Self {
            bounds,
            draws: 0,
            lowest: i128::MAX,
            highest: i128::MIN,
            outside: 0,
            bins: vec![0; bins],
            low_bits: vec![0; LOW_BIT_PATTERNS as usize],
            pairs: vec![vec![0; zones]; zones],
            zone_of_bin: (0..bins).map(|bin| bin * zones / bins).collect(),
            first_of_pair: None,
        }
    }

    /// Counts a number that came up so many times. Returns its bin, if it has one.
    pub fn add_unordered(&mut self, draw: i128, times: u64) -> Option<usize> {
        if times == 0 {
            return None;
        }
        self.draws += times;
        self.lowest = self.lowest.min(draw);
        self.highest = self.highest.max(draw);
        if !(self.bounds.low().into()..=self.bounds.high().into()).contains(&draw) {
            self.outside += times;
            return None;
        }
        let offset = draw.abs_diff(self.bounds.low().into());
        let bin =
            if self.is_wide() { offset * MOST_BINS / self.bounds.width() } else { offset } as usize;
        self.bins[bin] += times;
        self.low_bits[(offset % LOW_BIT_PATTERNS) as usize] += times;
        Some(bin)
    }

    pub fn add(&mut self, draw: i128) {
        let Some(bin) = self.add_unordered(draw, 1) else { return };
        let zone = self.zone_of_bin[bin];
        match self.first_of_pair.take() {
            Some(first) => self.pairs[first][zone] += 1,
            None => self.first_of_pair = Some(zone),
        }
    }

    /// Whether a bin holds more than one number, and so hides the low bits.
    pub fn is_wide(&self) -> bool {
        self.bounds.width() > MOST_BINS
    }

    /// The lowest number of `bin`. One past the last bin, it is high + 1.
    pub fn bin_start(&self, bin: usize) -> i128 {
        let offset = (bin as u128 * self.bounds.width()).div_ceil(self.bins.len() as u128);
        i128::from(self.bounds.low()) + offset as i128
    }

    /// The share of a fair generator's draws that each bin gets.
    pub fn bin_shares(&self) -> Vec<f64> {
        let numbers_in = |bin| (self.bin_start(bin + 1) - self.bin_start(bin)) as f64;
        (0..self.bins.len()).map(|bin| numbers_in(bin) / self.bounds.width() as f64).collect()
    }

    pub fn low_bit_shares(&self) -> Vec<f64> {
        let width = self.bounds.width();
        let numbers_with = |bits: u128| (width - bits).div_ceil(LOW_BIT_PATTERNS) as f64;
        (0..LOW_BIT_PATTERNS).map(|bits| numbers_with(bits) / width as f64).collect()
    }

    pub fn zone_shares(&self) -> Vec<f64> {
        let mut shares = vec![0.0; self.pairs.len()];
        for (bin, share) in self.bin_shares().into_iter().enumerate() {
            shares[self.zone_of_bin[bin]] += share;
        }
        shares
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_match_a_draw_of_every_number() {
        for width in [101, 150, 199, 777] {
            let mut tally = Tally::new(Bounds::new(-7, width - 8).unwrap());
            (-7..width - 7).for_each(|number| tally.add(number.into()));
            let counts = |shares: Vec<f64>| -> Vec<u64> {
                shares.iter().map(|share| (share * width as f64).round() as u64).collect()
            };
            assert_eq!(counts(tally.bin_shares()), tally.bins);
            assert_eq!(counts(tally.low_bit_shares()), tally.low_bits);
        }
    }
}
