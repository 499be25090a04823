//! Balloons: too high pops a balloon, and popping the last one loses.

use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use crate::common::random::{draw_between, pick};
use crate::programs::puzzles::rules::{
    Answer, DailyDeal, Direction, Host, IndexedMove, Memory, Position, Puzzle, Reply, Secrets, Set,
    Slot,
};

pub const HOST: Host = Host {
    name: "balloons",
    level: |index| deal(1, LEVELS[index].0, LEVELS[index].1),
    daily: Some(DailyDeal { day_of_round: 0, deal: deal_daily }),
};

/// How many numbers and how many balloons each level has.
const LEVELS: [(u8, u8); 8] =
    [(4, 1), (6, 2), (10, 2), (15, 2), (28, 2), (25, 3), (63, 3), (100, 2)];

fn deal(low: i64, count: u8, balloons: u8) -> Arc<dyn Puzzle> {
    Arc::new(Balloons { secrets: Secrets::counting_from(low, count), balloons })
}

fn deal_daily(slot: Slot, rng: &mut ChaCha12Rng) -> Arc<dyn Puzzle> {
    let &(fewest, most, balloons) = pick(rng, &[(15, 28, 2), (25, 63, 3)]);
    deal(slot.draw_low(rng), draw_between(rng, fewest, most) as u8, balloons)
}

struct Balloons {
    secrets: Secrets,
    balloons: u8,
}

impl Puzzle for Balloons {
    fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    fn start(&self) -> Position {
        Position::new(self.secrets.all(), Memory::BalloonsLeft(self.balloons))
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let (IndexedMove::Guess(guess), Memory::BalloonsLeft(left @ 1..)) = (step, position.memory)
        else {
            return Vec::new();
        };
        let reply = |direction: Direction, left| Reply {
            answer: Answer::Direction(direction),
            position: Position::new(
                position.fits & direction.true_of(guess),
                Memory::BalloonsLeft(left),
            ),
        };
        vec![reply(Direction::TooHigh, left - 1), reply(Direction::TooLow, left)]
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2)
    }

    /// Where the numbers start does not matter.
    fn simplest(&self, position: Position) -> Position {
        Position::new(Set::below(position.fits.count()), position.memory)
    }

    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        // Too high is the costlier answer, so it should never leave the larger part.
        let is_last_balloon = position.memory == Memory::BalloonsLeft(1);
        let lowest = if is_last_balloon { 1 } else { position.fits.count().div_ceil(2) };
        position.fits.iter().take(lowest.into()).map(IndexedMove::Guess).collect()
    }
}
