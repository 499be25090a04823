//! Tells the sums of two or three dice, which are not meant to be even, from the throws of one.

use crate::common::random::Bounds;

/// Sums must explain the counts this many times better than one die does.
const LEAST_LIKELIHOOD_RATIO: f64 = 20.0;

/// The distribution of a fair throw: one die, or the sum of several.
#[derive(Debug, Clone, PartialEq)]
pub struct Model {
    /// How many dice are added up.
    pub dice: usize,
    /// In how many ways each number can come up, from low to high.
    pub ways: Vec<u64>,
}

impl Model {
    pub fn one_die(faces: usize) -> Self {
        Self { dice: 1, ways: vec![1; faces] }
    }

    pub fn likeliest(counts: &[u64], bounds: Bounds) -> Self {
        let one_die = Self::one_die(counts.len());
        let is_range_of_sums = matches!(bounds.low(), 2 | 3) && bounds.high() % bounds.low() == 0;
        if !is_range_of_sums {
            return one_die;
        }
        let sums = Self::sums(bounds.low() as usize, (bounds.high() / bounds.low()) as usize);
        let evidence = sums.log_likelihood(counts) - one_die.log_likelihood(counts);
        if evidence > LEAST_LIKELIHOOD_RATIO.ln() { sums } else { one_die }
    }

    pub fn all_ways(&self) -> u64 {
        self.ways.iter().sum()
    }

    fn sums(dice: usize, faces: usize) -> Self {
        let mut ways = vec![1];
        for _ in 0..dice {
            let ways_to =
                |sum: usize| ways.iter().take(sum + 1).skip((sum + 1).saturating_sub(faces)).sum();
            ways = (0..ways.len() + faces - 1).map(ways_to).collect();
        }
        Self { dice, ways }
    }

    fn log_likelihood(&self, counts: &[u64]) -> f64 {
        let all = self.all_ways() as f64;
        counts
            .iter()
            .zip(&self.ways)
            .map(|(&count, &ways)| count as f64 * (ways as f64 / all).ln())
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ways_are_those_of_every_throw_of_three_dice() {
        let mut ways = vec![0; 16];
        (0..216).for_each(|throw| ways[throw % 6 + throw / 6 % 6 + throw / 36] += 1);
        assert_eq!(Model::likeliest(&ways, Bounds::new(3, 18).unwrap()), Model { dice: 3, ways });
    }

    #[test]
    fn even_counts_and_a_loaded_d6_are_one_die() {
        assert_eq!(Model::likeliest(&[20; 11], Bounds::new(2, 12).unwrap()).dice, 1);
        assert_eq!(Model::likeliest(&[1, 20, 40, 40, 20, 1], Bounds::new(1, 6).unwrap()).dice, 1);
    }
}
