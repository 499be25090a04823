//! A grade from 1 to 100, worked out from the solver. `docs/recipes.md` gives the model.

use super::lookahead::{self, Lookahead};
use super::{hasty_player, simple_rules};
use crate::programs::puzzles::rules::solving::solver::Solver;

/// A hasty player who cannot win is counted as this unlikely to, in bits for each root of a move.
const MOST_SURPRISE: f64 = 5.0;
const POINTS_A_BIT: f64 = 14.0;
/// Each secret in this range of counts is one more thing to keep in mind.
const COUNTED_SECRETS: (u8, u8) = (3, 16);
const POINTS_A_SECRET: f64 = 1.2;
const POINTS_FOR_NO_SIMPLE_RULE: f64 = 10.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const EASIEST: Self = Self(1);
    /// From this grade, no simple rule meets the target.
    pub const NEEDS_THOUGHT: Self = Self(40);
    pub const HARDEST: Self = Self(100);

    /// The grade that is nearest to `number`.
    pub fn clamped(number: u8) -> Self {
        Self(number.clamp(Self::EASIEST.0, Self::HARDEST.0))
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// Grades the solver's puzzle, which must be one that can be won.
    pub fn of(solver: &mut Solver) -> Self {
        let line = lookahead::along_best_line(solver);
        let chance = hasty_player::chance_of_target(solver, line.len());
        // Long is not hard: each further move counts for less.
        let surprise = (-chance.log2() / (line.len() as f64).sqrt()).min(MOST_SURPRISE);
        let foresight = match line.iter().max() {
            None | Some(Lookahead::OneMove) => 0.0,
            Some(Lookahead::TwoMoves) => 5.0,
            Some(Lookahead::Further) => 10.0,
        };
        let (fewest, most) = COUNTED_SECRETS;
        let secrets = solver.puzzle().start().possible.count().clamp(fewest, most) - fewest;
        let points =
            1.0 + POINTS_A_BIT * surprise + foresight + POINTS_A_SECRET * f64::from(secrets);
        if simple_rules::any_wins(solver) {
            // The curve keeps the order of these puzzles, and all of them under the ceiling.
            let ceiling = f64::from(Self::NEEDS_THOUGHT.0 - 1);
            Self::clamped((ceiling * (points / ceiling).tanh()).round() as u8)
        } else {
            Self::clamped((points + POINTS_FOR_NO_SIMPLE_RULE).round() as u8)
        }
    }
}
