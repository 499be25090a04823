//! The exact solver: the fewest guesses that are sure to win, for any host and position.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::FixedState;

use crate::programs::puzzles::rules::model::host::{Puzzle, Reply, most_left};
use crate::programs::puzzles::rules::model::moves::IndexedMove;
use crate::programs::puzzles::rules::model::position::Position;

/// Past this many positions the solver starts afresh, which keeps it to a few megabytes.
const MAX_CACHED_POSITIONS: usize = 50_000;

/// What has been proved about the guesses that a position needs.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u8,
    enough: u8,
}

pub struct Solver {
    puzzle: Arc<dyn Puzzle>,
    /// For each number of guesses, the most secrets that it could tell apart.
    reach: [u8; 256],
    /// The cache of results. It avoids the standard hasher, which guards against chosen keys and
    /// would take most of the solver's time.
    bounds: HashMap<Position, Bounds, FixedState>,
}

impl Solver {
    pub fn new(puzzle: Arc<dyn Puzzle>) -> Self {
        let mut reach = [0u8; 256];
        for guesses in 1..reach.len() {
            reach[guesses] = puzzle.most_left_by_replies(reach[guesses - 1]).saturating_add(1);
        }
        Self { puzzle, reach, bounds: HashMap::default() }
    }

    pub(crate) fn puzzle(&self) -> &Arc<dyn Puzzle> {
        &self.puzzle
    }

    /// The fewest guesses that are sure to win, the right one included. `u8::MAX` if `position` is
    /// lost.
    pub fn guesses_needed(&mut self, position: Position) -> u8 {
        if self.bounds.len() > MAX_CACHED_POSITIONS {
            self.bounds.clear();
        }
        (1..u8::MAX).find(|&guesses| self.can_win(position, guesses)).unwrap_or(u8::MAX)
    }

    /// Every step that keeps the guesses needed to their minimum.
    pub fn best_steps(&mut self, position: Position) -> Vec<IndexedMove> {
        let needed = self.guesses_needed(position);
        let mut steps = self.puzzle.steps();
        steps.retain(|&step| {
            self.can_win_after(&self.puzzle.fitting_replies(position, step), needed - 1)
        });
        steps
    }

    pub(crate) fn can_win_after(&mut self, replies: &[Reply], guesses: u8) -> bool {
        // One reply that is known to fail spares the search of all the others.
        replies.iter().all(|reply| self.recall(reply.position, guesses) != Some(false))
            && replies.iter().all(|reply| self.can_win(reply.position, guesses))
    }

    fn can_win(&mut self, position: Position, guesses: u8) -> bool {
        if let Some(can_win) = self.recall(position, guesses) {
            return can_win;
        }
        let position = self.puzzle.simplest(position);
        let can_win = self.search(position, guesses);
        let bounds = self.bounds.entry(position).or_insert(Bounds { too_few: 0, enough: u8::MAX });
        if can_win {
            bounds.enough = bounds.enough.min(guesses);
        } else {
            bounds.too_few = bounds.too_few.max(guesses);
        }
        can_win
    }

    /// Whether `guesses` are enough, if that can be told without a search.
    fn recall(&self, position: Position, guesses: u8) -> Option<bool> {
        let count = position.possible().count();
        if position.is_lost() || count > self.reach[usize::from(guesses)] {
            return Some(false);
        }
        if count <= guesses {
            return Some(true);
        }
        let bounds = self.bounds.get(&self.puzzle.simplest(position))?;
        (guesses <= bounds.too_few || guesses >= bounds.enough).then_some(guesses >= bounds.enough)
    }

    fn search(&mut self, position: Position, guesses: u8) -> bool {
        let mut options = Vec::new();
        for step in self.puzzle.steps_worth_trying(position) {
            let replies = self.puzzle.fitting_replies(position, step);
            let most_left = most_left(&replies);
            if most_left < guesses && self.can_win_after(&replies, guesses - 1) {
                // So few are left that they can be guessed in turn: no other step need be made.
                return true;
            }
            if most_left <= self.reach[usize::from(guesses - 1)] {
                options.push((most_left, replies));
            }
        }
        // An even split is the likeliest to win, and the first win ends the search.
        options.sort_by_key(|&(most_left, _)| most_left);
        options.iter().any(|(_, replies)| self.can_win_after(replies, guesses - 1))
    }
}
