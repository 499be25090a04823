//! Warmer: says whether a guess is nearer to the number than the guess before it.

use std::cmp::Ordering;
use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use super::gaps;
use crate::common::random::draw_between;
use crate::programs::puzzles::rules::dealing::sizes::{draw_in, draw_size};
use crate::programs::puzzles::rules::{
    Answer, Board, Dealing, Fact, Host, IndexedMove, Memory, Position, Puzzle, RecipeError,
    RecipeParts, Reply, RotaDeal, Secrets, Set, Slot, ToRecipe,
};

pub const HOST: Host = Host {
    name: "warmer",
    levels: ["4", "5", "9", "10", "18", "20", "30", "35"],
    parse,
    numbers_to_text: |numbers| match *numbers {
        [count, bits] => Some(format!("{count}{}", gaps::to_text(gaps::from_number(bits)))),
        _ => None,
    },
    dealing: Dealing { draw, grades: 1..=72, weight: 16 },
    rota: Some(RotaDeal { day_of_round: 1, deal: deal_for_rota }),
};

pub const MOST_NUMBERS: u8 = 35;

fn parse(parts: &mut RecipeParts) -> Result<Arc<dyn ToRecipe>, RecipeError> {
    let count = parts.number(1..=MOST_NUMBERS)?;
    let gaps = gaps::parse(parts, count)?;
    Ok(Arc::new(Warmer { secrets: Secrets::counting_from(1, count), gaps }))
}

fn draw(grade: u8, rng: &mut ChaCha12Rng) -> String {
    let possible = draw_size(rng, grade, 3..=11);
    let missing = draw_in(rng, 1..=7);
    let count = possible + missing;
    format!("{count}{}", gaps::to_text(gaps::draw(rng, count, missing)))
}

fn deal_for_rota(slot: Slot, rng: &mut ChaCha12Rng) -> Arc<dyn Puzzle> {
    let secrets = Secrets::counting_from(slot.draw_low(rng), draw_between(rng, 10, 30) as u8);
    Arc::new(Warmer { secrets, gaps: Set::EMPTY })
}

/// The point half-way between the last guess and the next, which divides warmer from colder.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Halfway {
    /// A number, or half-way between two.
    pub line: f32,
    pub is_warmer_above: bool,
}

/// The guess that the next will be warmer or colder than. `None` on another host's board.
pub fn compared_with(board: Board) -> Option<i64> {
    board.puzzle::<Warmer>()?;
    board.reminder()
}

/// `None` unless `guess` is in the range, and has another guess to be compared with.
pub fn halfway(board: Board, guess: i64) -> Option<Halfway> {
    let last = compared_with(board)?;
    (guess != last && board.secrets().range().contains(&guess))
        .then(|| Halfway { line: (last + guess) as f32 / 2.0, is_warmer_above: guess > last })
}

/// Its memory is the index of the last guess.
struct Warmer {
    secrets: Secrets,
    gaps: Set,
}

impl Warmer {
    fn highest_index(&self) -> u8 {
        self.secrets.all().count() - 1
    }
}

impl Puzzle for Warmer {
    fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    fn start(&self) -> Position {
        Position::of(self.secrets.all() - self.gaps)
    }

    fn facts(&self) -> Vec<Fact> {
        gaps::facts(self.gaps, &self.secrets)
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

    fn reminder(&self, position: Position) -> Option<i64> {
        position.memory.number().map(|last| self.secrets.at(last))
    }

    fn can_try_each(&self) -> bool {
        true
    }

    /// Only one number can be just as far from both guesses.
    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2).saturating_add(each.min(1))
    }

    /// A position needs the same play as its mirror image.
    fn simplest(&self, position: Position) -> Position {
        let highest = self.highest_index();
        match position.memory.number() {
            Some(last) if last > highest / 2 => Position {
                possible: position.possible.mirrored(highest),
                memory: Memory::of_number(highest - last),
            },
            _ => position,
        }
    }
}

impl ToRecipe for Warmer {
    fn to_text(&self) -> String {
        format!("{}{}", self.secrets.all().count(), gaps::to_text(self.gaps))
    }

    fn to_numbers(&self) -> Vec<u64> {
        vec![self.secrets.all().count().into(), gaps::to_number(self.gaps)]
    }

    fn canonical_form(&self) -> Vec<u64> {
        let mirrored = gaps::to_number(self.gaps.mirrored(self.highest_index()));
        vec![self.secrets.all().count().into(), gaps::to_number(self.gaps).min(mirrored)]
    }
}
