//! Carries out what the player does to a puzzle, and saves it before anything is announced.

use bevy::prelude::*;

use super::answers::Act;
use super::assignment::assigned;
use super::climb;
use super::help::idea;
use super::opening::reopen_on_conflict;
use super::running::{News, RunningPuzzle};
use super::states::PuzzleState;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, PlayError};
use crate::save::Saves;
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::launch::Launch;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        take_turn.run_if(resource_exists::<RunningPuzzle>).in_set(FlowSystems::Act),
    );
}

fn carry_out(act: &Act, typed: &str, attempt: &mut Attempt) -> Result<News, PlayError> {
    let board = attempt.board();
    match act {
        Act::Guess => attempt.play(board.read_guess(typed)?).map(|_| News::Answer),
        Act::Ask(place) => attempt.play(board.read_card(place)?).map(|_| News::Answer),
        Act::AskOrGuess(place) if typed.is_empty() => {
            carry_out(&Act::Ask(place.clone()), typed, attempt)
        }
        Act::AskOrGuess(_) => carry_out(&Act::Guess, typed, attempt),
        Act::Explain(place) => {
            let ask = board.read_card(place)?;
            Ok(board.hand().find(|held| held.ask == ask).map_or(News::Nothing, News::Card))
        }
        Act::PutCardBack => Ok(News::Nothing),
        Act::Hint if !attempt.was_nudged() => attempt.nudge().map(News::Nudge),
        Act::Nudge => attempt.nudge().map(News::Nudge),
        Act::Hint | Act::ShowMove => attempt.hint().map(News::Hint),
        Act::Undo => attempt.undo().map(|()| News::Undone),
        Act::UndoFrom(turn) => attempt.undo_from(*turn).map(|()| News::Undone),
        Act::Restart => attempt.restart().map(|()| News::Nothing),
    }
}

fn take_turn(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    launch: Res<Launch>,
    mut puzzle: ResMut<RunningPuzzle>,
    mut saves: ResMut<Saves>,
    mut state: ResMut<NextState<PuzzleState>>,
) {
    let Some(act) = reply.answer() else { return };
    let news = match (act, &puzzle.assigned, puzzle.attempt.help_policy()) {
        (Act::Restart, Some(_), _) => Ok(News::Refusal(t!("puzzle-set-one-try"))),
        (Act::Hint | Act::Nudge | Act::ShowMove | Act::Undo, Some(_), HelpPolicy::Counted) => {
            Ok(News::Refusal(t!("puzzle-set-no-help")))
        }
        _ => carry_out(act, reply.value(0), &mut puzzle.attempt),
    };
    if let Some(assigned) = &puzzle.assigned {
        commands.trigger(assigned::rounds_changed(assigned, &puzzle.attempt));
    } else if news.is_ok() {
        let was_written = saves.change_player(|player| climb::saving::write(player, &mut puzzle));
        let is_stale = was_written != Some(true);
        if reopen_on_conflict(&mut commands, &launch, puzzle.attempt.level(), &saves, is_stale) {
            return;
        }
        let is_miss = news == Ok(News::Answer) && puzzle.attempt.review().is_some();
        if is_miss && !puzzle.attempt.is_practice() {
            idea::record_miss(&mut saves, puzzle.attempt.level().host());
        }
    }
    puzzle.news = news.unwrap_or_else(|why| match why {
        PlayError::AttemptCounts if puzzle.is_in_hand() => News::Refusal(t!("climb-no-help")),
        _ => News::Refusal(why.sentence()),
    });
    // `set` enters a state again even if it is the current one, as each turn must.
    state.set(if puzzle.attempt.ending().is_some() {
        PuzzleState::Ended
    } else {
        PuzzleState::Playing
    });
}
