//! Fibber: too high or too low, and may lie once.

use std::sync::Arc;

use crate::common::random::draw_between;
use crate::programs::puzzles::rules::dealing::sizes::draw_size;
use crate::programs::puzzles::rules::{
    Answer, Dealing, Direction, Host, IndexedMove, Memory, Position, Puzzle, Reply, RotaDeal,
    Secrets, Set, ToRecipe,
};

pub const HOST: Host = Host {
    name: "fibber",
    levels: ["3", "4", "5", "8", "9", "14", "15", "25"],
    parse: |parts| Ok(Fibber::new(1, parts.number(1..=MOST_NUMBERS)?)),
    numbers_to_text: |numbers| numbers.first().map(u64::to_string),
    dealing: Dealing {
        draw: |grade, rng| draw_size(rng, grade, 3..=MOST_NUMBERS).to_string(),
        grades: 1..=100,
        weight: 1,
    },
    rota: Some(RotaDeal {
        day_of_round: 3,
        deal: |slot, rng| Fibber::new(slot.draw_low(rng), draw_between(rng, 8, 15) as u8),
    }),
};

pub const MOST_NUMBERS: u8 = 25;

/// Its memory is the set of secrets that fit only if one answer was a lie.
struct Fibber(Secrets);

impl Fibber {
    fn new(low: i64, count: u8) -> Arc<Self> {
        Arc::new(Self(Secrets::counting_from(low, count)))
    }
}

fn position_of(fitting_all: Set, needing_a_lie: Set) -> Position {
    Position { possible: fitting_all | needing_a_lie, memory: Memory::of_set(needing_a_lie) }
}

impl Puzzle for Fibber {
    fn secrets(&self) -> &Secrets {
        &self.0
    }

    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let IndexedMove::Guess(guess) = step else { return Vec::new() };
        let needing_a_lie = self.needing_a_lie(position);
        let fitting_all = position.possible - needing_a_lie;
        let reply = |direction: Direction| {
            let true_of = direction.true_of(guess);
            let lied_to_now = fitting_all - true_of - Set::only(guess);
            let position =
                position_of(fitting_all & true_of, (needing_a_lie & true_of) | lied_to_now);
            Reply { answer: Answer::Direction(direction), position }
        };
        vec![reply(Direction::TooHigh), reply(Direction::TooLow)]
    }

    fn needing_a_lie(&self, position: Position) -> Set {
        position.memory.set()
    }

    fn can_try_each(&self) -> bool {
        true
    }

    fn most_left_by_replies(&self, each: u8) -> u8 {
        each.saturating_mul(2)
    }

    /// The numbers that fit every answer lie in one run. Only its length matters, and how many
    /// of the others lie on each side.
    fn simplest(&self, position: Position) -> Position {
        let others = self.needing_a_lie(position);
        let run = position.possible - others;
        let below = (others & Set::below(run.lowest().unwrap_or(0))).count();
        let fewer = below.min(others.count() - below);
        let moved_run = Set::below(fewer + run.count()) - Set::below(fewer);
        position_of(moved_run, Set::below(position.possible.count()) - moved_run)
    }

    /// A ruled-out guess tells no more than the nearest possible one.
    fn steps_worth_trying(&self, position: Position) -> Vec<IndexedMove> {
        position.possible.iter().map(IndexedMove::Guess).collect()
    }
}

impl ToRecipe for Fibber {
    fn to_text(&self) -> String {
        self.0.all().count().to_string()
    }

    fn to_numbers(&self) -> Vec<u64> {
        vec![self.0.all().count().into()]
    }
}
