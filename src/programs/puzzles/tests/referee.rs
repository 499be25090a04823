//! The hosts' rules once more, as a host with a real secret would apply them.

use std::cmp::Ordering;

use crate::programs::puzzles::rules::{Answer, Board, Card, Direction, Level, Move, Turn};

pub struct Referee {
    host: &'static str,
    hand: Vec<Card>,
}

impl Referee {
    pub fn new(level: &Level, board: Board) -> Self {
        Self { host: level.host().name, hand: board.hand().map(|held| held.card).collect() }
    }

    pub fn truth(&self, secret: i64, last: Option<Move>, next: Move) -> Answer {
        let direction = |guess| if guess > secret { Direction::TooHigh } else { Direction::TooLow };
        match (self.host, last, next) {
            (_, _, Move::Ask(place)) => {
                let card = self.hand[usize::from(place - 1)];
                Answer::Clue { card, is_true: card.is_true_of(secret) }
            }
            (_, _, Move::Guess(guess)) if guess == secret => Answer::Correct,
            ("balloons" | "fibber" | "toll", _, Move::Guess(guess)) => {
                Answer::Direction(direction(guess))
            }
            ("echo", Some(Move::Guess(guess)), _) => {
                Answer::Late { guess, direction: direction(guess) }
            }
            ("warmer", Some(Move::Guess(last)), Move::Guess(guess)) => {
                match guess.abs_diff(secret).cmp(&last.abs_diff(secret)) {
                    Ordering::Less => Answer::Warmer,
                    Ordering::Equal => Answer::JustAsFar,
                    Ordering::Greater => Answer::Colder,
                }
            }
            ("digits", _, Move::Guess(guess)) => places(&guess.to_string(), &secret.to_string()),
            _ => Answer::NotIt,
        }
    }

    /// What the host may say in place of `truth`, once.
    pub fn lie(&self, truth: Answer) -> Option<Answer> {
        let opposite = match truth {
            Answer::Direction(Direction::TooHigh) => Direction::TooLow,
            Answer::Direction(Direction::TooLow) => Direction::TooHigh,
            _ => return None,
        };
        (self.host == "fibber").then_some(Answer::Direction(opposite))
    }

    /// `None` if `secret` does not fit. Otherwise the turn that was a lie, if one was.
    pub fn lie_needed(&self, secret: i64, turns: &[Turn]) -> Option<Option<usize>> {
        let mut last = None;
        let mut lie = None;
        for (index, turn) in turns.iter().enumerate() {
            let truth = self.truth(secret, last.replace(turn.played), turn.played);
            let is_lie = turn.answer != truth;
            if is_lie && (self.lie(truth) != Some(turn.answer) || lie.replace(index).is_some()) {
                return None;
            }
        }
        Some(lie)
    }
}

fn places(guess: &str, secret: &str) -> Answer {
    let found = || guess.char_indices().filter_map(|(at, digit)| Some(secret.find(digit)? == at));
    Answer::Places {
        in_place: found().filter(|&is_in_place| is_in_place).count() as u8,
        out_of_place: found().filter(|&is_in_place| !is_in_place).count() as u8,
    }
}
