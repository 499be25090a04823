//! A player's statistics: totals, and a recent history of bounded length.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::guess::{Match, Review, Totals};

/// Wins in this many guesses or more are counted together.
pub const MOST_GUESSES_TOLD: usize = 10;
const MATCHES_IN_HISTORY: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub matches: usize,
    pub wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The wins in one guess, in two, and so on.
    pub guesses_needed: [usize; MOST_GUESSES_TOLD],
    /// Over the matches in which luck plays a part.
    pub totals: Totals,
    /// The accuracy and the luck of the latest of those, the oldest first.
    pub recent: VecDeque<(f32, f32)>,
}

impl Stats {
    pub fn add(&mut self, played: &Match) {
        let Some(review) = Review::of(played) else { return };
        let raise = |count: &mut usize| *count = count.saturating_add(1);
        raise(&mut self.matches);
        if review.won {
            raise(&mut self.wins);
            raise(&mut self.streak);
            raise(&mut self.guesses_needed[review.guesses.len().min(MOST_GUESSES_TOLD) - 1]);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
        if played.has_luck() {
            self.totals.add(&review);
            let accuracy = review.best_guesses() as f32 / review.guesses.len() as f32;
            self.recent.push_back((accuracy, review.luck as f32));
            self.recent.drain(..self.recent.len().saturating_sub(MATCHES_IN_HISTORY));
        }
    }

    /// Whether play could have given these figures.
    pub fn is_sound(&self) -> bool {
        let is_likely =
            |(accuracy, luck): &(f32, f32)| (0.0..=1.0).contains(accuracy) && luck.abs() <= 100.0;
        self.wins <= self.matches
            && self.totals.is_sound()
            && self.recent.len() <= MATCHES_IN_HISTORY
            && self.recent.iter().all(is_likely)
    }
}
