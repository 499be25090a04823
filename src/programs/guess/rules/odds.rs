//! How many of the possible numbers can still be found: exact counts, in constant time.

use super::values::{GuessesLeft, NumberRange};

/// The most numbers that so many guesses can tell apart: 2^guesses − 1.
fn reach(guesses: usize) -> u64 {
    // No range comes near 2^40 numbers.
    (1 << guesses.min(40)) - 1
}

/// For how many of the `possible` numbers best play wins.
pub fn best_wins(possible: NumberRange, left: GuessesLeft) -> u64 {
    possible.count().min(reach(left.count()))
}

/// The chance that best play wins.
pub fn par(possible: NumberRange, left: GuessesLeft) -> f64 {
    best_wins(possible, left) as f64 / possible.count() as f64
}

/// For how many of the `possible` numbers best play wins after opening with `guess`, which may be
/// ruled out already.
pub fn wins_with(guess: i64, possible: NumberRange, left: GuessesLeft) -> u64 {
    let on_side = |side: Option<NumberRange>| side.map_or(0, |side| best_wins(side, left.after(1)));
    u64::from(possible.contains(guess))
        + on_side(possible.below(guess))
        + on_side(possible.above(guess))
}

/// The possible guesses that give up no chance. They always stand in one run around the middle.
pub fn best_guesses(possible: NumberRange, left: GuessesLeft) -> NumberRange {
    let side = reach(left.after(1).count()) as i64;
    let from_low = possible.low() + side;
    let from_high = possible.high() - side;
    let low = from_low.min(from_high).max(possible.low());
    let high = from_low.max(from_high).min(possible.high());
    NumberRange::counting_from(low, high - low + 1)
}

/// The fewest guesses that make a win certain.
pub fn certain_guesses(range: NumberRange) -> GuessesLeft {
    GuessesLeft::clamped(range.count().ilog2() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The wins of best play, found by trying every guess: `table[guesses][numbers]`.
    fn brute_force() -> Vec<Vec<u64>> {
        let mut table = vec![vec![0; 65]];
        for guesses in 1..=7 {
            let after: &Vec<u64> = &table[guesses - 1];
            let best = |numbers| {
                (0..numbers).map(|below| 1 + after[below] + after[numbers - 1 - below]).max()
            };
            table.push((0..=64).map(|numbers| best(numbers).unwrap_or(0)).collect());
        }
        table
    }

    #[test]
    fn the_odds_agree_with_a_search_of_every_game() {
        let table = brute_force();
        for (guesses, numbers) in
            (1..=7).flat_map(|guesses| (1..=64).map(move |numbers| (guesses, numbers)))
        {
            let possible = NumberRange::counting_from(-20, numbers as i64);
            let left = GuessesLeft::clamped(guesses as u32);
            let after = &table[guesses - 1];
            let best = table[guesses][numbers];
            assert_eq!(best_wins(possible, left), best);
            assert_eq!(certain_guesses(possible).count() <= guesses, best == numbers as u64);
            assert!(best_guesses(possible, left).contains(possible.middle()));
            for (below, guess) in possible.numbers().enumerate() {
                let wins = 1 + after[below] + after[numbers - 1 - below];
                assert_eq!(wins_with(guess, possible, left), wins);
                assert_eq!(best_guesses(possible, left).contains(guess), wins == best);
            }
            for ruled_out in [possible.low() - 1, possible.high() + 9] {
                assert_eq!(wins_with(ruled_out, possible, left), after[numbers]);
                assert!(!best_guesses(possible, left).contains(ruled_out));
            }
        }
    }

    #[test]
    fn the_widest_range_and_the_most_guesses_do_not_overflow() {
        assert_eq!(certain_guesses(NumberRange::WIDEST).count(), 31);
        assert_eq!(
            best_guesses(NumberRange::WIDEST, GuessesLeft::clamped(100)),
            NumberRange::WIDEST
        );
    }
}
