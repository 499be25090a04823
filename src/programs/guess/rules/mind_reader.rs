//! Mind Reader: the player thinks of a number, and the host guesses the middle.

use super::host::Host;
use super::odds::certain_guesses;
use super::record::Match;
use super::turn::{Answer, Turn};
use super::values::NumberRange;

pub fn deal(range: NumberRange) -> Match {
    Match::hosted(Host::Player(range), certain_guesses(range))
}

/// A contradiction: an answer that leaves no possible number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Contradiction {
    pub latest: Turn,
    /// The index of the turn that `latest` contradicts. `None` if it contradicts the range.
    pub earlier: Option<usize>,
}

/// Takes the player's answer to the host's guess, unless it cannot be true.
pub fn hear(current: &mut Match, answer: Answer) -> Result<(), Contradiction> {
    let latest = Turn { guess: current.still_possible().middle(), answer };
    if current.add_if_possible(latest) {
        return Ok(());
    }
    let neighbour = latest.guess + if answer == Answer::TooHigh { -1 } else { 1 };
    Err(Contradiction {
        latest,
        earlier: current.turns().iter().position(|turn| turn.guess == neighbour),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every answer at every turn. Returns the numbers that were found.
    fn explore(current: &Match) -> Vec<i64> {
        let mut found = Vec::new();
        for answer in [Answer::TooHigh, Answer::Correct, Answer::TooLow] {
            let mut next = current.clone();
            let fits = |turns: &[Turn]| {
                turns.iter().try_fold(current.range(), |open, turn| turn.narrow(open))
            };
            match hear(&mut next, answer) {
                Ok(()) if answer == Answer::Correct => found.extend(next.revealed()),
                Ok(()) => {
                    assert!(fits(next.turns()).is_some() && next.guesses_left().count() > 0);
                    found.extend(explore(&next));
                }
                Err(contradiction) => {
                    let earlier = contradiction.earlier.map(|index| current.turns()[index]);
                    let quoted: Vec<_> =
                        earlier.into_iter().chain([contradiction.latest]).collect();
                    assert_eq!((fits(&quoted), &next), (None, current));
                }
            }
        }
        found
    }

    #[test]
    fn every_number_is_found_in_time_and_every_contradiction_is_caught() {
        for (high, guesses) in [(1, 1), (10, 4), (100, 7), (1000, 10)] {
            let start = deal(NumberRange::counting_from(1, high));
            assert_eq!(start.allowed().count(), guesses);
            assert_eq!(explore(&start), (1..=high).collect::<Vec<_>>());
        }
    }
}
