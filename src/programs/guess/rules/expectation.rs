//! How often a player wins who is somewhere between guessing at random and best play.

use super::odds;
use super::values::{GuessesLeft, NumberRange};

/// Every size of range up to this one is worked out. Larger sizes are a 64th apart, and the wins
/// between two of them are read off a straight line.
const EXACT_SIZES: u64 = 128;

/// The chance of a win, over all secrets. Each guess is one of the best with the chance `skill`,
/// and otherwise any number that still fits.
pub fn chance_of_winning(range: NumberRange, allowed: GuessesLeft, skill: f64) -> f64 {
    let mut sizes = vec![0];
    while let Some(&size) = sizes.last().filter(|&&size| size < range.count()) {
        let step = if size < EXACT_SIZES { 1 } else { size / 64 };
        sizes.push(range.count().min(size + step));
    }
    let mut table = Table::of(&sizes, vec![0.0; sizes.len()]);
    for left in 1..=allowed.count() as u32 {
        let wins = |&size: &u64| table.wins_with_another(size, GuessesLeft::clamped(left), skill);
        table = Table::of(&sizes, sizes.iter().map(wins).collect());
    }
    (table.wins[sizes.len() - 1] / range.count() as f64).min(1.0)
}

/// For one count of guesses: how many of the numbers are found, on average, in each size of range.
struct Table<'a> {
    sizes: &'a [u64],
    wins: Vec<f64>,
    /// For each size, the sum of the wins of all the smaller ones.
    sums: Vec<f64>,
}

impl<'a> Table<'a> {
    fn of(sizes: &'a [u64], wins: Vec<f64>) -> Self {
        let mut table = Self { sizes, wins, sums: vec![0.0] };
        for &size in &sizes[1..] {
            table.sums.push(table.sum_below(size));
        }
        table
    }

    fn sum_below(&self, size: u64) -> f64 {
        let from = self.sizes.partition_point(|&known| known < size).saturating_sub(1);
        let count = (size - self.sizes[from]) as f64;
        let rise = self.wins[from + 1] - self.wins[from];
        let slope = rise / (self.sizes[from + 1] - self.sizes[from]) as f64;
        self.sums[from] + count * (self.wins[from] + slope * (count - 1.0) / 2.0)
    }

    /// The wins with one guess more than the table has, which makes `left`.
    fn wins_with_another(&self, size: u64, left: GuessesLeft, skill: f64) -> f64 {
        if size == 0 {
            return 0.0;
        }
        let possible = NumberRange::counting_from(NumberRange::WIDEST.low(), size as i64);
        // Both runs of guesses lie evenly about the middle, so the sides above win as those below.
        let wins_among = |guesses: NumberRange| {
            let first = guesses.low().abs_diff(possible.low());
            let below = self.sum_below(first + guesses.count()) - self.sum_below(first);
            1.0 + 2.0 * below / guesses.count() as f64
        };
        skill * wins_among(odds::best_guesses(possible, left))
            + (1.0 - skill) * wins_among(possible)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The same player's wins, by trying every guess in every size of range.
    fn brute_force(count: usize, allowed: u32, skill: f64) -> f64 {
        let mut wins = vec![0.0; count + 1];
        for left in 1..=allowed {
            let of_size = |size: usize| {
                let possible = NumberRange::counting_from(0, size as i64);
                let mean = |guesses: NumberRange| {
                    let of_guess = |at| 1.0 + wins[at as usize] + wins[size - 1 - at as usize];
                    guesses.numbers().map(of_guess).sum::<f64>() / guesses.count() as f64
                };
                let best = odds::best_guesses(possible, GuessesLeft::clamped(left));
                skill * mean(best) + (1.0 - skill) * mean(possible)
            };
            wins = [0.0].into_iter().chain((1..=count).map(of_size)).collect();
        }
        wins[count] / count as f64
    }

    #[test]
    fn the_chance_agrees_with_a_search_of_every_game() {
        for (count, allowed, error) in [(1, 1, 1e-9), (10, 3, 1e-9), (100, 7, 1e-9), (600, 9, 2e-3)]
        {
            for skill in [0.0, 0.4, 1.0] {
                let range = NumberRange::counting_from(-5, count as i64);
                let chance = chance_of_winning(range, GuessesLeft::clamped(allowed), skill);
                assert!((chance - brute_force(count, allowed, skill)).abs() < error, "{count}");
            }
        }
    }

    #[test]
    fn best_play_makes_par_in_the_widest_range() {
        for allowed in [1, 29, 30, 31, 100].map(GuessesLeft::clamped) {
            let chance = chance_of_winning(NumberRange::WIDEST, allowed, 1.0);
            assert!((chance - odds::par(NumberRange::WIDEST, allowed)).abs() < 0.02, "{chance}");
        }
    }
}
