//! Warmer: says whether a guess is nearer to the number than the guess before it.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::common::random::draw_between;
use crate::programs::puzzles::rules::{
    Answer, DailyDeal, Host, IndexedMove, Memory, Position, Puzzle, Reply, Secrets, Set,
};

pub const HOST: Host = Host {
    name: "warmer",
    level: |index| deal(1, LEVELS[index]),
    daily: Some(DailyDeal {
        day_of_round: 1,
        deal: |slot, rng| deal(slot.draw_low(rng), draw_between(rng, 10, 30) as u8),
    }),
};

const LEVELS: [u8; 8] = [4, 5, 9, 10, 18, 20, 30, 35];

fn deal(low: i64, count: u8) -> Arc<dyn Puzzle> {
    Arc::new(Warmer(Secrets::counting_from(low, count)))
}

struct Warmer(Secrets);

impl Puzzle for Warmer {
    fn secrets(&self) -> &Secrets {
        &self.0
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let IndexedMove::Guess(guess) = step else { return Vec::new() };
        let left = position.fits - Set::only(guess);
        let reply = |answer, fits| Reply {
            answer,
            position: Position::new(fits, Memory::ComparedWith(guess)),
        };
        let Memory::ComparedWith(last) = position.memory else {
            return vec![reply(Answer::NotIt, left)];
        };
        let below_line = left & Set::below((last + guess).div_ceil(2));
        let above_line = left & Set::above((last + guess) / 2);
        let (warmer, colder) = match guess.cmp(&last) {
            Ordering::Less => (below_line, above_line),
            Ordering::Equal => (Set::EMPTY, Set::EMPTY),
            Ordering::Greater => (above_line, below_line),
        };
        vec![
            reply(Answer::Warmer, warmer),
            reply(Answer::Colder, colder),
            reply(Answer::JustAsFar, left - warmer - colder),
        ]
    }

    /// Only one number can be just as far from both guesses.
    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2).saturating_add(each.min(1))
    }

    /// A position needs the same play as its mirror image.
    fn simplest(&self, position: Position) -> Position {
        let highest = self.0.all().count() - 1;
        match position.memory {
            Memory::ComparedWith(last) if last > highest / 2 => {
                Position::new(position.fits.mirrored(highest), Memory::ComparedWith(highest - last))
            }
            _ => position,
        }
    }
}
