//! The exact solver: the least cost that is sure to win, for any host and position.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::FixedState;

use crate::programs::puzzles::rules::model::moves::IndexedMove;
use crate::programs::puzzles::rules::model::position::Position;
use crate::programs::puzzles::rules::model::puzzle::{Puzzle, Split};

/// The cost needed in a position that cannot be won.
pub const UNWINNABLE: u8 = u8::MAX;
/// Past this many positions the solver starts afresh, which keeps it to a few megabytes.
const MAX_CACHED_POSITIONS: usize = 50_000;

/// A cache by position. It avoids the standard hasher, which guards against chosen keys and would
/// take most of the solver's time.
pub type PositionMap<T> = HashMap<Position, T, FixedState>;

/// What has been proved about the cost that a position needs.
#[derive(Clone, Copy)]
struct Bounds {
    at_least: u8,
    at_most: u8,
}

#[derive(Clone)]
pub struct Solver {
    puzzle: Arc<dyn Puzzle>,
    can_try_each: bool,
    /// For each budget, the most secrets that it could tell apart.
    reach: [u8; 256],
    bounds: PositionMap<Bounds>,
    positions_seen: u64,
    /// The search gives up after it has seen this many positions.
    position_limit: u64,
}

impl Solver {
    pub fn new(puzzle: Arc<dyn Puzzle>) -> Self {
        let mut reach = [0u8; 256];
        let least_budget = usize::from(puzzle.unit().cost_of_right_guess());
        reach[least_budget] = 1;
        for budget in least_budget + 1..reach.len() {
            reach[budget] = puzzle.most_left_by_replies(reach[budget - 1]).saturating_add(1);
        }
        Self {
            can_try_each: puzzle.can_try_each(),
            puzzle,
            reach,
            bounds: PositionMap::default(),
            positions_seen: 0,
            position_limit: u64::MAX,
        }
    }

    pub fn puzzle(&self) -> &Arc<dyn Puzzle> {
        &self.puzzle
    }

    /// The work done so far. Unlike time, it is the same on every device.
    pub fn positions_seen(&self) -> u64 {
        self.positions_seen
    }

    /// Runs `work`, and returns what it gives unless it had to see more than `positions`.
    pub fn within<T>(&mut self, positions: u64, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.position_limit = self.positions_seen.saturating_add(positions);
        let result = work(self);
        let has_given_up = self.has_given_up();
        self.position_limit = u64::MAX;
        (!has_given_up).then_some(result)
    }

    /// Whether the limit of [`within`](Self::within) is passed, so that no result means anything.
    pub fn has_given_up(&self) -> bool {
        self.positions_seen > self.position_limit
    }

    /// Splits a position by a step, and counts that as work.
    pub fn split(&mut self, position: Position, step: IndexedMove) -> Split {
        let split = self.puzzle.split(position, step);
        self.positions_seen += split.replies.len() as u64;
        split
    }

    /// The split of every step: guesses in rising order, then cards.
    pub fn splits(&mut self, position: Position) -> Vec<Split> {
        self.puzzle.steps().into_iter().map(|step| self.split(position, step)).collect()
    }

    /// The least cost that is sure to win, or [`UNWINNABLE`].
    pub fn cost_needed(&mut self, position: Position) -> u8 {
        self.cost_needed_up_to(position, UNWINNABLE - 1).unwrap_or(UNWINNABLE)
    }

    pub fn cost_needed_up_to(&mut self, position: Position, most: u8) -> Option<u8> {
        if self.bounds.len() > MAX_CACHED_POSITIONS {
            self.bounds.clear();
        }
        (0..=most).find(|&budget| self.can_win(position, budget))
    }

    /// Every step that keeps the cost to its minimum.
    pub fn best_steps(&mut self, position: Position) -> Vec<IndexedMove> {
        let needed = self.cost_needed(position);
        let splits = self.splits(position).into_iter();
        splits.filter(|split| self.can_win_by(split, needed)).map(|split| split.step).collect()
    }

    /// The share of best steps among the guesses that could be right and the cards that split.
    pub fn share_of_best(&mut self, position: Position) -> f64 {
        let needed = self.cost_needed(position);
        let splits = self.puzzle.splits_at_random(position);
        let best = splits.iter().filter(|split| self.can_win_by(split, needed)).count();
        best as f64 / splits.len() as f64
    }

    /// Whether `budget` pays for the split's step, and then for a win after any reply.
    pub fn can_win_by(&mut self, split: &Split, budget: u8) -> bool {
        let Some(left) = budget.checked_sub(split.cost) else { return false };
        // One reply that is known to fail spares the search of all the others.
        split.replies.iter().all(|reply| self.recall(reply.position, left) != Some(false))
            && split.replies.iter().all(|reply| self.can_win(reply.position, left))
    }

    /// Every step costs something, so this ends even where positions repeat.
    pub fn can_win(&mut self, position: Position, budget: u8) -> bool {
        if let Some(can_win) = self.recall(position, budget) {
            return can_win;
        }
        let position = self.puzzle.simplest(position);
        let can_win = !self.has_given_up() && self.search(position, budget);
        if self.has_given_up() {
            return false;
        }
        let unknown = Bounds { at_least: 0, at_most: UNWINNABLE };
        let bounds = self.bounds.entry(position).or_insert(unknown);
        if can_win {
            bounds.at_most = bounds.at_most.min(budget);
        } else {
            bounds.at_least = bounds.at_least.max(budget.saturating_add(1));
        }
        can_win
    }

    /// Whether `budget` is enough, if that can be told without a search.
    fn recall(&self, position: Position, budget: u8) -> Option<bool> {
        let count = position.possible.count();
        if count > self.reach[usize::from(budget)] || self.puzzle.is_dead_end(position) {
            return Some(false);
        }
        if self.can_try_each && count <= budget {
            return Some(true);
        }
        let bounds = self.bounds.get(&self.puzzle.simplest(position))?;
        (budget < bounds.at_least || budget >= bounds.at_most).then_some(budget >= bounds.at_most)
    }

    fn search(&mut self, position: Position, budget: u8) -> bool {
        let mut options = Vec::new();
        for step in self.puzzle.steps_worth_trying(position) {
            let split = self.split(position, step);
            let Some(left) = budget.checked_sub(split.cost) else { continue };
            let most_left = split.most_left();
            if self.can_try_each && most_left <= left && self.can_win_by(&split, budget) {
                // So few are left that they can be guessed in turn: no other step need be made.
                return true;
            }
            if most_left <= self.reach[usize::from(left)] {
                options.push((most_left, split));
            }
        }
        // An even split is the likeliest to win, and the first win ends the search.
        options.sort_by_key(|&(most_left, _)| most_left);
        options.iter().any(|(_, split)| self.can_win_by(split, budget))
    }
}
