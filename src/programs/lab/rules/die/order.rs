//! Whether throws came in a random order. The counts are taken as given, so a loaded die passes.

use crate::programs::lab::rules::chi_square::{Cell, chance_beyond};

/// Neighbouring faces are joined into at most this many zones, to count which follows which.
const MOST_ZONES: usize = 10;
const LEAST_EXPECTED_PAIRS: f64 = 5.0;
/// With less spread than this, the repeats are far from a bell curve.
const LEAST_VARIANCE: f64 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pattern {
    /// How often a throw was the same as the one before. People who make numbers up avoid that.
    Repeats(Cell),
    /// Some faces follow others too often.
    Linked,
}

/// What is remembered of the order of one die's throws.
#[derive(Debug, Clone, PartialEq)]
pub struct Order {
    zones: usize,
    zone_width: usize,
    /// The last face, and its zone.
    last: Option<(usize, usize)>,
    repeats: u64,
    /// Counts of successive throws, indexed by the zone of the first and then of the second.
    pairs: Vec<u64>,
}

/// The repeats that were seen, and those of a shuffle of the same throws.
#[derive(Debug, Clone, Copy, Default)]
pub struct Repeats {
    seen: u64,
    /// How many throws had one before them.
    chances: f64,
    mean: f64,
    variance: f64,
}

impl Order {
    pub fn new(faces: usize) -> Self {
        let zone_width = faces.div_ceil(MOST_ZONES);
        let zones = faces.div_ceil(zone_width);
        Self { zones, zone_width, last: None, repeats: 0, pairs: vec![0; zones * zones] }
    }

    pub fn add(&mut self, face: usize) {
        let zone = if self.zone_width == 1 { face } else { face / self.zone_width };
        if let Some((last, last_zone)) = self.last.replace((face, zone)) {
            self.repeats += u64::from(last == face);
            self.pairs[last_zone * self.zones + zone] += 1;
        }
    }

    /// The repeats seen, with their mean and variance by Mood's formulas for runs of several kinds.
    pub fn repeats(&self, counts: &[u64]) -> Repeats {
        let sum =
            |term: fn(f64) -> f64| counts.iter().map(|count| term(*count as f64)).sum::<f64>();
        let all = sum(|n| n);
        let squares = sum(|n| n * n);
        let cubes = sum(|n| n * n * n);
        if all < 2.0 {
            return Repeats::default();
        }
        let spread = squares * (squares + all * (all + 1.0)) - 2.0 * all * cubes - all.powi(3);
        Repeats {
            seen: self.repeats,
            chances: all - 1.0,
            mean: squares / all - 1.0,
            variance: spread / (all * all * (all - 1.0)),
        }
    }

    /// The strongest pattern, and the chance of finding one as strong in a shuffle.
    pub fn pattern(&self, counts: &[u64]) -> Option<(Pattern, f64)> {
        let linked = self.chance_of_pairs().map(|chance| (Pattern::Linked, chance));
        match (self.repeats(counts).pattern(), linked) {
            // Repeats are the clearer finding, so they are named whenever they are significant
            // alone.
            (Some((pattern, one)), Some((_, other))) if one <= other.max(1e-6) => {
                Some((pattern, one.min(other) * 2.0))
            }
            (Some(_), Some((pattern, chance))) => Some((pattern, chance * 2.0)),
            (repeats, linked) => repeats.or(linked),
        }
    }

    fn chance_of_pairs(&self) -> Option<f64> {
        let rows: Vec<_> = self.pairs.chunks(self.zones).collect();
        let firsts: Vec<u64> = rows.iter().map(|row| row.iter().sum()).collect();
        let seconds: Vec<u64> =
            (0..self.zones).map(|zone| rows.iter().map(|row| row[zone]).sum()).collect();
        let all = firsts.iter().sum::<u64>().max(1) as f64;
        let cell = |(at, &seen): (usize, &u64)| Cell {
            seen,
            expected: firsts[at / self.zones] as f64 * seconds[at % self.zones] as f64 / all,
        };
        let cells: Vec<_> = self.pairs.iter().enumerate().map(cell).collect();
        let statistic = || cells.iter().map(|cell| cell.chi_square_term()).sum();
        (cells.iter().all(|cell| cell.expected >= LEAST_EXPECTED_PAIRS))
            .then(|| chance_beyond(statistic(), (self.zones - 1).pow(2)))
    }
}

impl Repeats {
    pub fn plus(self, other: Self) -> Self {
        Self {
            seen: self.seen + other.seen,
            chances: self.chances + other.chances,
            mean: self.mean + other.mean,
            variance: self.variance + other.variance,
        }
    }

    /// Tests the repeats by the likelihood ratio, as a bell curve badly misjudges having none at
    /// all.
    pub fn pattern(self) -> Option<(Pattern, f64)> {
        let Self { seen, chances, mean, variance } = self;
        if variance < LEAST_VARIANCE {
            return None;
        }
        let nearer = seen as f64 + (mean - seen as f64).clamp(-0.5, 0.5);
        let term = |seen: f64, expected: f64| 2.0 * seen * (seen / expected).ln();
        let deviance = term(nearer, mean) + term(chances - nearer, chances - mean);
        // A shuffle's repeats vary less than those of a coin with the same mean.
        let statistic = deviance * mean * (1.0 - mean / chances) / variance;
        Some((
            Pattern::Repeats(Cell { seen, expected: mean }),
            chance_beyond(statistic.max(0.0), 1),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::code::GameCode;
    use crate::common::random::draw_between;

    fn found(throws: impl Iterator<Item = usize>) -> Option<Pattern> {
        let mut order = Order::new(6);
        let mut counts = [0; 6];
        for face in throws {
            order.add(face);
            counts[face] += 1;
        }
        order.pattern(&counts).filter(|(_, chance)| *chance < 0.01).map(|(pattern, _)| pattern)
    }

    #[test]
    fn a_person_who_never_repeats_is_noticed_and_so_is_a_cycle_of_doubles() {
        let never = found((0..60).map(|turn| turn % 6));
        assert_eq!(never, Some(Pattern::Repeats(Cell { seen: 0, expected: 9.0 })));
        let cycle = [0, 0, 1, 2, 3, 4, 5, 5, 1, 2, 3, 4];
        assert_eq!(found(cycle.into_iter().cycle().take(600)), Some(Pattern::Linked));
    }

    #[test]
    fn real_throws_are_rarely_accused_even_of_a_loaded_die() {
        let mut rng = GameCode::new("order").unwrap().rng();
        for (throws, highest) in [(60, 5), (300, 5), (300, 9)] {
            let mut is_accused = |_: &u32| {
                found((0..throws).map(|_| draw_between(&mut rng, 0, highest).min(5) as usize))
                    .is_some()
            };
            let accused = (0..1000).filter(&mut is_accused).count();
            assert!(accused <= 16, "{accused} of 1000, with {throws} throws");
        }
    }
}
