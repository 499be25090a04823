//! Levels assigned by a class or a challenge: one try at each, whose moves are reported to whoever
//! assigned them.

use bevy::prelude::*;

use super::referee::{levels, round_of};
use crate::programs::puzzles::flow::running::{AssignedLevel, News, RunningPuzzle};
use crate::programs::puzzles::flow::states::{PuzzleState, SCREEN};
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, Move};
use crate::shell::catalogue::referee::{AssignedGame, RoundsChanged};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::Opening;

pub fn plugin(app: &mut App) {
    app.add_observer(open_assigned_level);
}

/// The first unfinished level, and whether its host has yet to be introduced.
fn restore(assigned: &AssignedGame) -> Option<(RunningPuzzle, bool)> {
    let AssignedGame { game, rounds, sitting } = assigned;
    let levels = levels(&game.set_up)?;
    let attempt_at = |index: usize| {
        let round = rounds.get(index).cloned().unwrap_or_default();
        let help_policy = match (game.allows_hints, round.was_helped) {
            (false, _) => HelpPolicy::Counted,
            (true, true) => HelpPolicy::Helped,
            (true, false) => HelpPolicy::Free,
        };
        let moves = round.moves.into_iter().map_while(Move::numbered);
        Attempt::replay(levels[index].clone(), help_policy, moves)
            .unwrap_or_else(|_| Attempt::new(levels[index].clone(), help_policy))
    };
    let attempts = (0..levels.len()).map(attempt_at);
    let (index, attempt) = attempts.enumerate().find(|(_, attempt)| attempt.ending().is_none())?;
    let has_met = levels[..index].iter().any(|level| level.host() == levels[index].host());
    let is_new = !has_met && attempt.turns().is_empty();
    let assigned = Some(AssignedLevel {
        before: rounds[..index].into(),
        levels: levels.len(),
        sitting: *sitting,
    });
    Some((
        RunningPuzzle { attempt, news: News::Nothing, seen: None, assigned, climb: None },
        is_new,
    ))
}

fn open_assigned_level(
    _: On<Opening>,
    mut commands: Commands,
    launch: Res<Launch>,
    mut state: ResMut<NextState<PuzzleState>>,
) {
    if let (SCREEN, Some(assigned)) = (launch.entry.screen, launch.start())
        && let Some((puzzle, is_new)) = restore(assigned)
    {
        state.set(if is_new { PuzzleState::Meeting } else { PuzzleState::Playing });
        commands.insert_resource(puzzle);
    }
}

pub fn rounds_changed(assigned: &AssignedLevel, attempt: &Attempt) -> RoundsChanged {
    RoundsChanged([&assigned.before[..], &[round_of(attempt)]].concat())
}
