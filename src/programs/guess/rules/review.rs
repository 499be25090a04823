//! Splits the result of a match into par, slips and luck.

use serde::Serialize;

use super::odds;
use super::record::Match;
use super::turn::{Outcome, Turn};
use crate::common::progress::totals::Totals;

/// What a guess did to the chance of winning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The guess gave up no chance.
    Best,
    /// Another guess had a better chance.
    Slip,
    /// The guess was already ruled out.
    Wasted,
}

/// One guess, judged. Chances are fractions of 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct JudgedGuess {
    /// The number that was guessed.
    pub guess: i64,
    /// How good the guess was.
    pub verdict: Verdict,
    /// The chance of best play before the guess was chosen.
    pub best_chance: f64,
    /// The chance once the guess was chosen, before its answer.
    pub chance: f64,
    /// The lowest of the best guesses.
    pub best_low: i64,
    /// The highest of the best guesses.
    pub best_high: i64,
}

/// A finished match, judged. It serialises to what `hunch review --json` prints.
///
/// ```
/// use hunch::{GuessesLeft, Match, NumberRange, Review, Secret, Verdict};
///
/// let mut played = Match::new(Secret::new(1, NumberRange::new(1, 10)?)?, GuessesLeft::new(3)?);
/// for guess in [7, 6, 3] {
///     played.guess(guess)?;
/// }
/// let review = Review::of(&played).unwrap();
/// assert_eq!((review.par, review.guesses[1].verdict), (0.7, Verdict::Slip));
/// # Ok::<(), hunch::RuleError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Whether the number was found.
    pub won: bool,
    /// The chance of best play at the start.
    pub par: f64,
    /// The sum of the chances that were given up.
    pub slips: f64,
    /// The result (1 or 0), less par, plus slips. Over all secrets it sums to zero.
    pub luck: f64,
    /// Each guess, in order.
    pub guesses: Vec<JudgedGuess>,
}

impl Review {
    /// Reviews a match. `None` until the match is over.
    pub fn of(played: &Match) -> Option<Self> {
        played.revealed()?;
        let judge = |(index, turn): (usize, &Turn)| {
            let possible = played.possible_after(index);
            let left = played.allowed().after(index);
            let best = odds::best_guesses(possible, left);
            JudgedGuess {
                guess: turn.guess,
                verdict: match (possible.contains(turn.guess), best.contains(turn.guess)) {
                    (false, _) => Verdict::Wasted,
                    (true, true) => Verdict::Best,
                    (true, false) => Verdict::Slip,
                },
                best_chance: odds::par(possible, left),
                chance: odds::wins_with(turn.guess, possible, left) as f64
                    / possible.count() as f64,
                best_low: best.low(),
                best_high: best.high(),
            }
        };
        let guesses: Vec<_> = played.turns().iter().enumerate().map(judge).collect();
        let won = played.outcome() == Outcome::Win;
        let par = odds::par(played.range(), played.allowed());
        let slips = guesses.iter().map(|judged| judged.best_chance - judged.chance).sum();
        Some(Self { won, par, slips, luck: f64::from(won) - par + slips, guesses })
    }

    pub(crate) fn best_guesses(&self) -> usize {
        self.guesses.iter().filter(|judged| judged.verdict == Verdict::Best).count()
    }

    pub(crate) fn totals(&self) -> Totals {
        let guesses = self.guesses.len();
        let best_guesses = self.best_guesses();
        Totals {
            matches: 1,
            guesses,
            best_guesses,
            par: self.par,
            slips: self.slips,
            luck: self.luck,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::programs::guess::rules::{GuessesLeft, NumberRange, Secret};

    proptest! {
        #![proptest_config(crate::common::seeded(200))]

        /// A strategy is a quirk for each turn, and may guess what is ruled out.
        #[test]
        fn luck_sums_to_zero_over_all_secrets(
            numbers in 1..70i64,
            quirks in prop::collection::vec((0..1000i64, prop::bool::weighted(0.2)), 1..8),
        ) {
            let range = NumberRange::counting_from(-9, numbers);
            let luck_of = |secret| {
                let allowed = GuessesLeft::clamped(quirks.len() as u32);
                let mut played = Match::new(Secret::new(secret, range).unwrap(), allowed);
                for (quirk, is_careless) in &quirks {
                    let from = if *is_careless { range } else { played.still_possible() };
                    _ = played.guess(from.low() + quirk % from.count() as i64);
                }
                Review::of(&played).unwrap().luck
            };
            prop_assert!(range.numbers().map(luck_of).sum::<f64>().abs() < 1e-9);
        }
    }
}
