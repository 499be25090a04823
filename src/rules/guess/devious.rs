//! Devious: levels that only perfect play wins.

use super::host::Host;
use super::odds::certain_guesses;
use super::record::Match;
use super::values::{NumberRange, Secret};
use crate::rules::code::GameCode;
use crate::rules::random::draw_between;

/// How many numbers each level holds.
pub const LEVELS: [i64; 16] =
    [6, 7, 12, 15, 24, 31, 48, 63, 96, 127, 192, 255, 384, 511, 768, 1023];
/// From this level on, the middle cannot be learned by heart.
const FIRST_SHIFTED_LEVEL: usize = 5;

/// Match `number`, after so many wins. There is none after the last level.
pub fn deal(code: &GameCode, number: usize, wins: usize) -> Option<Match> {
    let mut rng = code.rng_for(&format!("devious/{number}"));
    let low = if wins + 1 < FIRST_SHIFTED_LEVEL { 1 } else { draw_between(&mut rng, 2, 500) };
    let range = NumberRange::counting_from(low, *LEVELS.get(wins)?);
    Some(Match::hosted(Host::Devious(Secret::draw(&mut rng, range)), certain_guesses(range)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::guess::odds::best_guesses;
    use crate::rules::guess::{Answer, Outcome};

    fn level(wins: usize) -> Match {
        deal(&GameCode::new("test").unwrap(), wins + 1, wins).unwrap()
    }

    fn finish_perfectly(mut played: Match) -> Outcome {
        while played.guess(played.still_possible().middle()).is_ok() {}
        played.outcome()
    }

    #[test]
    fn perfect_play_wins_every_level_and_any_slip_loses() {
        for wins in 0..LEVELS.len() {
            let mut played = level(wins);
            assert_eq!(played.allowed().count(), 3 + wins / 2);
            assert_eq!(played.range().low() == 1, wins < 4);
            while played.outcome() == Outcome::Unfinished {
                let best = best_guesses(played.still_possible(), played.guesses_left());
                for guess in played.range().numbers() {
                    let mut tried = played.clone();
                    tried.guess(guess).unwrap();
                    assert_eq!(finish_perfectly(tried) == Outcome::Win, best.contains(guess));
                }
                played.guess(played.still_possible().middle()).unwrap();
            }
        }
    }

    proptest! {
        #![proptest_config(crate::rules::seeded(300))]

        #[test]
        fn every_answer_fits_the_number_that_is_named(
            wins in 0..LEVELS.len(),
            picks in prop::collection::vec((0..2000i64, prop::bool::weighted(0.2)), 10),
        ) {
            let mut played = level(wins);
            for (pick, is_careless) in picks {
                let possible = played.still_possible();
                let from = if is_careless { played.range() } else { possible };
                let answer = played.guess(from.low() + pick % from.count() as i64);
                prop_assert!(answer != Ok(Answer::Correct) || possible.count() == 1);
            }
            let named = Secret::new(played.revealed().unwrap(), played.range()).unwrap();
            let mut honest = Match::new(named, played.allowed());
            for turn in played.turns() {
                prop_assert_eq!(honest.guess(turn.guess), Ok(turn.answer));
            }
        }
    }
}
