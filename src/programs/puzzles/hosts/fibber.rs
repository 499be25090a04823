//! Fibber: too high or too low, and may lie once.

use std::sync::Arc;

use crate::common::random::draw_between;
use crate::programs::puzzles::rules::{
    Answer, DailyDeal, Direction, Host, IndexedMove, Position, Puzzle, Reply, Secrets, Set,
};

pub const HOST: Host = Host {
    name: "fibber",
    level: |index| deal(1, LEVELS[index]),
    daily: Some(DailyDeal {
        day_of_round: 3,
        deal: |slot, rng| deal(slot.draw_low(rng), draw_between(rng, 8, 15) as u8),
    }),
};

const LEVELS: [u8; 8] = [3, 4, 5, 8, 9, 14, 15, 25];

fn deal(low: i64, count: u8) -> Arc<dyn Puzzle> {
    Arc::new(Fibber(Secrets::counting_from(low, count)))
}

struct Fibber(Secrets);

impl Puzzle for Fibber {
    fn secrets(&self) -> &Secrets {
        &self.0
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let IndexedMove::Guess(guess) = step else { return Vec::new() };
        let reply = |direction: Direction| {
            let true_of = direction.true_of(guess);
            let lied_to_now = position.fits - true_of - Set::only(guess);
            let position = Position {
                fits: position.fits & true_of,
                fits_if_lied: (position.fits_if_lied & true_of) | lied_to_now,
                ..position
            };
            Reply { answer: Answer::Direction(direction), position }
        };
        vec![reply(Direction::TooHigh), reply(Direction::TooLow)]
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2)
    }

    /// The numbers that fit every answer lie in one run. Only its length matters, and how many
    /// of the others lie on each side.
    fn simplest(&self, position: Position) -> Position {
        let before_run = Set::below(position.fits.lowest().unwrap_or(0));
        let below = (position.fits_if_lied & before_run).count();
        let run = position.fits.count();
        let others = position.fits_if_lied.count();
        let fewer = below.min(others - below);
        let fits = Set::below(fewer + run) - Set::below(fewer);
        Position { fits, fits_if_lied: Set::below(run + others) - fits, ..position }
    }

    /// A ruled-out guess tells no more than the nearest possible one.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        position.possible().iter().map(IndexedMove::Guess).collect()
    }
}
