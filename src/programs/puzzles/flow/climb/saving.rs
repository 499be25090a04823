//! A move of Climb, in the save. One write holds a puzzle's last move, the new step and the miss.

use crate::programs::puzzles::flow::running::{ClimbRole, RunningPuzzle};
use crate::programs::puzzles::flow::saving::saved;
use crate::programs::puzzles::rules::Attempt;
use crate::programs::puzzles::section::climb::{Climb, ClimbRecords, Miss};
use crate::save::{Player, SavedAttempt};

/// Whether another window has played on, or ended, the puzzle that this one has in hand.
pub fn is_stale(climb: &Climb, role: &ClimbRole) -> bool {
    let ClimbRole::InHand { seen, played } = role else { return false };
    climb.in_hand.as_ref() != Some(seen) || climb.ascent.played() != *played
}

/// Saves a move of any puzzle, as [`saved::write`] does, with what it means for Climb.
pub fn write(player: &mut Player, puzzle: &mut RunningPuzzle) -> bool {
    let was_written = match &puzzle.climb {
        Some(ClimbRole::InHand { .. }) => write_in_hand(player, puzzle),
        Some(ClimbRole::Finished(_)) if !puzzle.attempt.is_practice() => {
            puzzle.climb = Some(ClimbRole::Retry);
            saved::write(player, puzzle)
        }
        _ => saved::write(player, puzzle),
    };
    if was_written && has_met_target(&puzzle.attempt) && !puzzle.attempt.is_practice() {
        let recipe = puzzle.attempt.level().to_string();
        player.get_mut::<ClimbRecords>().climb.misses.retain(|miss| miss.recipe != recipe);
    }
    was_written
}

pub fn has_met_target(attempt: &Attempt) -> bool {
    attempt.ending().is_some_and(|ending| ending.review.is_none())
}

fn write_in_hand(player: &mut Player, puzzle: &mut RunningPuzzle) -> bool {
    let climb = &mut player.get_mut::<ClimbRecords>().climb;
    if puzzle.climb.as_ref().is_some_and(|role| is_stale(climb, role)) {
        return false;
    }
    let held = saved::described(&puzzle.attempt);
    puzzle.climb = Some(if puzzle.attempt.ending().is_some() {
        finish(climb, held, has_met_target(&puzzle.attempt))
    } else {
        climb.in_hand = Some(held.clone());
        ClimbRole::InHand { seen: held, played: climb.ascent.played() }
    });
    true
}

fn finish(climb: &mut Climb, held: SavedAttempt, met_target: bool) -> ClimbRole {
    climb.in_hand = None;
    if !held.counted {
        return ClimbRole::Finished(None);
    }
    let change = climb.ascent.record(met_target);
    if !met_target {
        climb.misses.retain(|miss| miss.recipe != held.level);
        climb.misses.push(Miss { recipe: held.level, step: change.from });
    }
    ClimbRole::Finished(Some(change))
}
