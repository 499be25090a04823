//! Stars, days and puzzles in progress, in the save.
//!
//! A window writes only if the save still holds what that window last saw of its level. So a day's
//! puzzle counts once, however many windows have it open.

use super::days;
use crate::programs::puzzles::flow::running::RunningPuzzle;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{
    Attempt, HelpPolicy, Host, Level, Move, Outcome, Progress, Stars,
};
use crate::programs::puzzles::section::PuzzleRecords;
use crate::save::{Player, Puzzles, SavedAttempt, StarCount};

/// How many unfinished attempts are kept: enough for every level, and many days and recipes.
const MOST_ATTEMPTS: usize = 200;

/// The stars that a player has earned.
pub fn progress(player: &Player) -> Progress {
    let mut progress = Progress::default();
    for (name, &StarCount(count)) in &player.get::<PuzzleRecords>().puzzles.stars {
        if let Some((level, stars)) = Level::named(HOSTS, name).ok().zip(Stars::from_count(count)) {
            progress.record(level, stars);
        }
    }
    progress
}

fn rule_notice(host: &Host) -> String {
    format!("rule-{}", host.name)
}

/// Whether the host has told its rule. A save from before that was recorded may still have stars.
pub fn knows_rule(player: &Player, host: &'static Host) -> bool {
    let progress = progress(player);
    player.told.contains(&rule_notice(host))
        || Level::all_of(host).any(|level| progress.stars(&level).is_some())
}

pub fn record_rule_told(player: &mut Player, host: &Host) {
    player.told.insert(rule_notice(host));
}

pub fn held<'a>(puzzles: &'a Puzzles, level: &Level) -> Option<&'a SavedAttempt> {
    let name = level.to_string();
    puzzles.attempts.iter().find(|held| held.level == name)
}

/// Replays a saved attempt. `None` if play could not have produced it. A counted attempt stays
/// counted only if `may_count`.
pub fn restore(held: &SavedAttempt, level: &Level, may_count: bool) -> Option<Attempt> {
    let help_policy = match (held.helped, held.counted && may_count) {
        (true, _) => HelpPolicy::Helped,
        (false, true) => HelpPolicy::Counted,
        (false, false) => HelpPolicy::Free,
    };
    let moves: Vec<_> = held.moves.iter().copied().map(Move::numbered).collect::<Option<_>>()?;
    Attempt::replay(level.clone(), help_policy, moves)
        .ok()
        .filter(|attempt| attempt.ending().is_none())
}

pub fn described(attempt: &Attempt) -> SavedAttempt {
    SavedAttempt {
        level: attempt.level().to_string(),
        counted: attempt.help_policy() == HelpPolicy::Counted,
        helped: attempt.help_policy() == HelpPolicy::Helped,
        moves: attempt.moves().map(Move::number).collect(),
    }
}

/// The attempt's saved form. `None` if there is nothing to come back to.
fn to_saved(attempt: &Attempt) -> Option<SavedAttempt> {
    let described = described(attempt);
    let has_begun = described.helped || !described.moves.is_empty();
    (has_begun && attempt.ending().is_none()).then_some(described)
}

/// Whether another window has played this puzzle on, or ended it.
pub fn is_stale(puzzles: &Puzzles, puzzle: &RunningPuzzle) -> bool {
    let level = puzzle.attempt.level();
    let is_counted = puzzle.attempt.help_policy() == HelpPolicy::Counted;
    held(puzzles, level) != puzzle.seen.as_ref()
        || (is_counted && level.day().is_some_and(|day| puzzles.days.contains_key(&day)))
}

/// Saves the move and what it earned in one write. Returns false if another window wrote first.
pub fn write(player: &mut Player, puzzle: &mut RunningPuzzle) -> bool {
    let puzzles = &mut player.get_mut::<PuzzleRecords>().puzzles;
    if is_stale(puzzles, puzzle) {
        return false;
    }
    if puzzle.attempt.is_practice() {
        return true;
    }
    let attempt = &puzzle.attempt;
    let level = puzzle.attempt.level();
    puzzle.seen = to_saved(attempt);
    puzzles.attempts.retain(|held| held.level != level.to_string());
    puzzles.attempts.extend(puzzle.seen.clone());
    if puzzles.attempts.len() > MOST_ATTEMPTS {
        puzzles.attempts.remove(0);
    }
    match (attempt.ending().map(|ending| ending.outcome), level.day()) {
        (Some(_), Some(day)) if attempt.help_policy() == HelpPolicy::Counted => {
            days::record(player, day, attempt);
        }
        (Some(Outcome::Solved(stars)), None) if level.number().is_some() => {
            let earned = StarCount(stars.count());
            let best = puzzles.stars.entry(level.to_string()).or_insert(earned);
            *best = earned.max(*best);
        }
        _ => {}
    }
    true
}
