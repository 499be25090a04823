//! The stars of a player who is somewhere between playing at random and best play.

use rand::rngs::ChaCha12Rng;

use super::adversary::hardest_replies;
use super::solver::{PositionMap, Solver};
use crate::common::random::{draw_between, pick};
use crate::programs::puzzles::rules::model::moves::IndexedMove;
use crate::programs::puzzles::rules::stars::Stars;

/// A puzzle can have too many positions to try them all. So many attempts put the mean within about
/// a tenth of a star.
const ATTEMPTS: u32 = 200;

/// For each skill, the mean stars of a player whose every move is a best one with that chance, and
/// otherwise one at random.
pub fn mean_stars(solver: &mut Solver, rng: ChaCha12Rng, skills: &[f64]) -> Vec<f64> {
    let mut player = Player { solver, rng, steps: Default::default() };
    let mean = |&skill: &f64| {
        let stars = (0..ATTEMPTS).filter_map(|_| player.attempt(skill)).map(Stars::count);
        stars.map(f64::from).sum::<f64>() / f64::from(ATTEMPTS)
    };
    skills.iter().map(mean).collect()
}

struct Player<'a> {
    solver: &'a mut Solver,
    rng: ChaCha12Rng,
    /// The steps that have been found so far: those at random, and the best.
    steps: [PositionMap<Vec<IndexedMove>>; 2],
}

impl Player<'_> {
    fn attempt(&mut self, skill: f64) -> Option<Stars> {
        let puzzle = self.solver.puzzle().clone();
        let mut position = puzzle.start();
        let target = usize::from(self.solver.cost_needed(position));
        let mut spent = 0;
        while !puzzle.is_dead_end(position) {
            let is_best = (draw_between(&mut self.rng, 0, 99) as f64) < skill * 100.0;
            let find = || match is_best {
                true => self.solver.best_steps(position),
                false => puzzle.splits_at_random(position).iter().map(|it| it.step).collect(),
            };
            let steps = self.steps[usize::from(is_best)].entry(position).or_insert_with(find);
            let split = puzzle.split(position, *pick(&mut self.rng, steps));
            spent += usize::from(split.cost);
            let stars = Stars::earned(spent.saturating_sub(target), puzzle.unit(), false)?;
            match &hardest_replies(self.solver, &split)[..] {
                [] => return Some(stars),
                hardest => position = pick(&mut self.rng, hardest).position,
            }
        }
        None
    }
}
