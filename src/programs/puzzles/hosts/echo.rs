//! Echo: too high or too low, but one guess late.

use std::sync::Arc;

use crate::common::random::draw_between;
use crate::programs::puzzles::rules::dealing::sizes::draw_size;
use crate::programs::puzzles::rules::{
    Answer, Board, Dealing, Direction, Host, IndexedMove, Memory, Position, Puzzle, Reply,
    RotaDeal, Secrets, Set, ToRecipe,
};

pub const HOST: Host = Host {
    name: "echo",
    levels: ["4", "7", "11", "12", "18", "20", "33", "54"],
    parse: |parts| Ok(Echo::new(1, parts.number(1..=MOST_NUMBERS)?)),
    numbers_to_text: |numbers| numbers.first().map(u64::to_string),
    dealing: Dealing {
        draw: |grade, rng| draw_size(rng, grade, 3..=35).to_string(),
        grades: 1..=100,
        weight: 1,
    },
    rota: Some(RotaDeal {
        day_of_round: 2,
        deal: |slot, rng| Echo::new(slot.draw_low(rng), draw_between(rng, 12, 33) as u8),
    }),
};

pub const MOST_NUMBERS: u8 = 54;

/// The guess whose answer is on its way. `None` on another host's board.
pub fn unanswered_guess(board: Board) -> Option<i64> {
    board.puzzle::<Echo>()?;
    if board.turns().last()?.answer == Answer::Correct { None } else { board.reminder() }
}

/// Its memory is the index of the guess that is still waiting for its answer.
struct Echo(Secrets);

impl Echo {
    fn new(low: i64, count: u8) -> Arc<Self> {
        Arc::new(Self(Secrets::counting_from(low, count)))
    }
}

impl Puzzle for Echo {
    fn secrets(&self) -> &Secrets {
        &self.0
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let IndexedMove::Guess(guess) = step else { return Vec::new() };
        let left = position.possible - Set::only(guess);
        let reply = |answer, possible| Reply {
            answer,
            position: Position { possible, memory: Memory::of_number(guess) },
        };
        let Some(last) = position.memory.number() else {
            return vec![reply(Answer::NotIt, left)];
        };
        let late = |direction: Direction| {
            reply(
                Answer::Late { guess: self.0.at(last), direction },
                left & direction.true_of(last),
            )
        };
        vec![late(Direction::TooHigh), late(Direction::TooLow)]
    }

    fn reminder(&self, position: Position) -> Option<i64> {
        position.memory.number().map(|last| self.0.at(last))
    }

    fn can_try_each(&self) -> bool {
        true
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2)
    }

    /// Only how many numbers lie on each side of the unanswered guess matters.
    fn simplest(&self, position: Position) -> Position {
        let count = position.possible.count();
        let Some(last) = position.memory.number() else { return position };
        let below = (position.possible & Set::below(last)).count();
        match below.min(count - below) {
            0 => Position::of(Set::below(count)),
            fewer => Position {
                possible: Set::below(count + 1) - Set::only(fewer),
                memory: Memory::of_number(fewer),
            },
        }
    }

    /// A ruled-out guess tells no more than the nearest possible one.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        position.possible.iter().map(IndexedMove::Guess).collect()
    }
}

impl ToRecipe for Echo {
    fn to_text(&self) -> String {
        self.0.all().count().to_string()
    }

    fn to_numbers(&self) -> Vec<u64> {
        vec![self.0.all().count().into()]
    }
}
