//! Balloons: too high pops a balloon, and popping the last one loses.

use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use crate::common::random::{draw_between, pick};
use crate::programs::puzzles::rules::dealing::sizes::{draw_in, draw_size};
use crate::programs::puzzles::rules::{
    Answer, Board, Dealing, Direction, Host, IndexedMove, Memory, Position, Puzzle, RecipeError,
    RecipeParts, Reply, RotaDeal, Secrets, Set, Slot, ToRecipe,
};

pub const HOST: Host = Host {
    name: "balloons",
    levels: ["4/1", "6/2", "10/2", "15/2", "28/2", "25/3", "63/3", "100/2"],
    parse,
    numbers_to_text: |numbers| match numbers {
        [count, balloons] => Some(format!("{count}/{balloons}")),
        _ => None,
    },
    dealing: Dealing { draw, grades: 1..=100, weight: 1 },
    rota: Some(RotaDeal { day_of_round: 0, deal: deal_for_rota }),
};

pub const MOST_NUMBERS: u8 = 100;
pub const MOST_BALLOONS: u8 = 5;

fn parse(parts: &mut RecipeParts) -> Result<Arc<dyn ToRecipe>, RecipeError> {
    let secrets = Secrets::counting_from(1, parts.number(1..=MOST_NUMBERS)?);
    Ok(Arc::new(Balloons { secrets, balloons: parts.number(1..=MOST_BALLOONS)? }))
}

fn draw(grade: u8, rng: &mut ChaCha12Rng) -> String {
    format!("{}/{}", draw_size(rng, grade, 3..=45), draw_in(rng, 2..=3))
}

fn deal_for_rota(slot: Slot, rng: &mut ChaCha12Rng) -> Arc<dyn Puzzle> {
    let &(fewest, most, balloons) = pick(rng, &[(15, 28, 2), (25, 63, 3)]);
    let secrets = Secrets::counting_from(slot.draw_low(rng), draw_between(rng, fewest, most) as u8);
    Arc::new(Balloons { secrets, balloons })
}

/// `None` on another host's board.
pub fn balloons_left(board: Board) -> Option<u8> {
    board.puzzle::<Balloons>()?;
    board.reminder().map(|left| left as u8)
}

/// Its memory is how many balloons are left.
struct Balloons {
    secrets: Secrets,
    balloons: u8,
}

fn left(position: Position) -> u8 {
    position.memory.number().unwrap_or(0)
}

impl Puzzle for Balloons {
    fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    fn start(&self) -> Position {
        Position { possible: self.secrets.all(), memory: Memory::of_number(self.balloons) }
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let (IndexedMove::Guess(guess), left @ 1..) = (step, left(position)) else {
            return Vec::new();
        };
        let reply = |direction: Direction, left| Reply {
            answer: Answer::Direction(direction),
            position: Position {
                possible: position.possible & direction.true_of(guess),
                memory: Memory::of_number(left),
            },
        };
        vec![reply(Direction::TooHigh, left - 1), reply(Direction::TooLow, left)]
    }

    fn is_dead_end(&self, position: Position) -> bool {
        left(position) == 0
    }

    fn reminder(&self, position: Position) -> Option<i64> {
        Some(left(position).into())
    }

    fn can_try_each(&self) -> bool {
        true
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2)
    }

    /// Where the numbers start does not matter.
    fn simplest(&self, position: Position) -> Position {
        Position { possible: Set::below(position.possible.count()), ..position }
    }

    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        // Too high is the costlier answer, so it should never leave the larger part.
        let lowest = if left(position) == 1 { 1 } else { position.possible.count().div_ceil(2) };
        position.possible.iter().take(lowest.into()).map(IndexedMove::Guess).collect()
    }
}

impl ToRecipe for Balloons {
    fn to_text(&self) -> String {
        format!("{}/{}", self.secrets.all().count(), self.balloons)
    }

    fn to_numbers(&self) -> Vec<u64> {
        vec![self.secrets.all().count().into(), self.balloons.into()]
    }
}
