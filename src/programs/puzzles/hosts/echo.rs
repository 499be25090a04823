//! Echo: too high or too low, but one guess late.

use std::sync::Arc;

use crate::common::random::draw_between;
use crate::programs::puzzles::rules::{
    Answer, DailyDeal, Direction, Host, IndexedMove, Memory, Position, Puzzle, Reply, Secrets, Set,
};

pub const HOST: Host = Host {
    name: "echo",
    level: |index| deal(1, LEVELS[index]),
    daily: Some(DailyDeal {
        day_of_round: 2,
        deal: |slot, rng| deal(slot.draw_low(rng), draw_between(rng, 12, 33) as u8),
    }),
};

const LEVELS: [u8; 8] = [4, 7, 11, 12, 18, 20, 33, 54];

fn deal(low: i64, count: u8) -> Arc<dyn Puzzle> {
    Arc::new(Echo(Secrets::counting_from(low, count)))
}

struct Echo(Secrets);

impl Puzzle for Echo {
    fn secrets(&self) -> &Secrets {
        &self.0
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let IndexedMove::Guess(guess) = step else { return Vec::new() };
        let left = position.fits - Set::only(guess);
        let reply = |answer, fits| Reply {
            answer,
            position: Position::new(fits, Memory::Unanswered(guess)),
        };
        let Memory::Unanswered(last) = position.memory else {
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

    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2)
    }

    /// Only how many numbers lie on each side of the unanswered guess matters.
    fn simplest(&self, position: Position) -> Position {
        let count = position.fits.count();
        let Memory::Unanswered(last) = position.memory else { return position };
        let below = (position.fits & Set::below(last)).count();
        match below.min(count - below) {
            0 => Position::new(Set::below(count), Memory::Nothing),
            fewer => {
                Position::new(Set::below(count + 1) - Set::only(fewer), Memory::Unanswered(fewer))
            }
        }
    }

    /// A ruled-out guess tells no more than the nearest possible one.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        position.fits.iter().map(IndexedMove::Guess).collect()
    }
}
