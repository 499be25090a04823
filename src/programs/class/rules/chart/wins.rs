//! Wins against skill, or stars against skill where a game has stars.

use super::dot::{self, Dot, DotKind};
use crate::programs::class::rules::board::Board;

const STARS_A_ROUND: usize = 3;

pub struct WinsChart {
    pub has_stars: bool,
    /// For each score from 0 to the highest that the game allows, its results in order of skill.
    /// A place is a skill, from −1 to 1. A result that has no skill has no dot.
    pub levels: Vec<Vec<Dot>>,
    /// The scores that the game itself leads one to expect, at even steps from a skill of 0 to one
    /// of 1. Empty until it is revealed.
    pub expected: Vec<f64>,
}

impl WinsChart {
    pub fn of(board: &mut Board, is_revealed: bool) -> Self {
        let has_stars = board.judges.iter().any(|judge| judge.has_stars());
        let most = board.judges.len() * if has_stars { STARS_A_ROUND } else { 1 };
        let mut levels = vec![Vec::new(); most + 1];
        for (row, result) in board.rows().iter().enumerate() {
            let score = &result.score;
            let Some(skill) = score.skill.percent() else { continue };
            let kind = if score.is_finished { DotKind::Plain } else { DotKind::Unfinished };
            let place = f64::from(skill) / 100.0;
            levels[score.stars.unwrap_or(score.wins)].push(Dot { row, place, kind });
        }
        levels.iter_mut().for_each(|level| dot::sort(level));
        let expected = if is_revealed { board.expected_scores().into() } else { Vec::new() };
        Self { has_stars, levels, expected }
    }

    pub fn dots(&self) -> impl Iterator<Item = &Dot> {
        self.levels.iter().flatten()
    }
}
