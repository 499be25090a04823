//! Opens the mountain, the puzzle in hand or a miss, and keeps the puzzle in hand to Climb.

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use super::saving;
use crate::common::words::t;
use crate::programs::puzzles::flow::opening::{reopen_on_conflict, restore_or_start};
use crate::programs::puzzles::flow::running::{ClimbRole, News, RunningPuzzle};
use crate::programs::puzzles::flow::saving::saved;
use crate::programs::puzzles::flow::start::{CLIMB, ClimbStart, is_climb};
use crate::programs::puzzles::flow::states::{OnStage, PuzzleState};
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::Level;
use crate::programs::puzzles::rules::climb::search::form_of;
use crate::programs::puzzles::section::PuzzleRecords;
use crate::programs::puzzles::section::climb::ClimbRecords;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::calendar::Calendar;
use crate::shell::dialog::Tone;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::{OpenRequest, Opening};
use crate::shell::platform::InTerminal;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(explain_sending_back).add_observer(notice_other_window);
    app.add_systems(
        PreUpdate,
        (go, stop_waiting.run_if(in_state(PuzzleState::Dealing))).in_set(FlowSystems::Act),
    );
    app.add_systems(OnEnter(OnStage), send_back_to_climb);
}

fn go(mut commands: Commands, reply: Res<CurrentReply>, launch: If<Res<Launch>>) {
    if let Some(start) = reply.answer::<ClimbStart>() {
        commands.insert_resource(OpenRequest::Again(Launch::new(launch.entry, start.clone())));
    }
}

fn open(
    _: On<Opening>,
    mut commands: Commands,
    launch: Res<Launch>,
    calendar: Res<Calendar>,
    in_terminal: Option<Res<InTerminal>>,
    mut saves: ResMut<Saves>,
    mut state: ResMut<NextState<PuzzleState>>,
) {
    if !is_climb(&launch) {
        return;
    }
    // A terminal has no mountain.
    let puzzle = match (launch.start(), &in_terminal) {
        (Some(ClimbStart::Miss(recipe)), _) => restore_miss(recipe, &calendar, &mut saves),
        (Some(ClimbStart::Play), _) | (_, Some(_)) => restore_in_hand(&mut saves),
        (_, None) => return state.set(PuzzleState::Mountain),
    };
    let Some(puzzle) = puzzle else {
        let has_puzzle = saves.records::<ClimbRecords>().climb.in_hand.is_some();
        return state.set(if has_puzzle { PuzzleState::Mountain } else { PuzzleState::Dealing });
    };
    let knows_rule = saved::knows_rule(saves.player(), puzzle.attempt.level().host());
    let may_skip_rule = knows_rule && in_terminal.is_none();
    state.set(if may_skip_rule { PuzzleState::Playing } else { PuzzleState::Meeting });
    commands.insert_resource(puzzle);
}

/// `None` if the recipe cannot be played, which only an edited save can cause.
fn restore_miss(recipe: &str, calendar: &Calendar, saves: &mut Saves) -> Option<RunningPuzzle> {
    let Ok(level) = Level::named(HOSTS, recipe) else {
        saves.set_aside(|ClimbRecords { climb }| climb.misses.retain(|miss| miss.recipe != recipe));
        return None;
    };
    let puzzle = restore_or_start(&level, calendar.today().date, saves);
    Some(RunningPuzzle { climb: Some(ClimbRole::Retry), ..puzzle })
}

/// `None` if there is no puzzle in hand, or if play could not have produced it.
fn restore_in_hand(saves: &mut Saves) -> Option<RunningPuzzle> {
    saves.reload();
    let climb = &saves.records::<ClimbRecords>().climb;
    let held = climb.in_hand.clone()?;
    let level = Level::named(HOSTS, &held.level).ok();
    let Some(attempt) = level.and_then(|level| saved::restore(&held, &level, true)) else {
        saves.set_aside(|ClimbRecords { climb }| _ = climb.in_hand.take_if(|bad| *bad == held));
        return None;
    };
    Some(RunningPuzzle {
        seen: saved::held(&saves.records::<PuzzleRecords>().puzzles, attempt.level()).cloned(),
        attempt,
        news: News::Nothing,
        assigned: None,
        climb: Some(ClimbRole::InHand { seen: held, played: climb.ascent.played() }),
    })
}

/// Opens the puzzle once it is dealt. A notice must be read first, as opening would close it.
fn stop_waiting(
    mut commands: Commands,
    saves: Res<Saves>,
    dialogs: Res<Dialogs>,
    launch: Res<Launch>,
) {
    if saves.records::<ClimbRecords>().climb.in_hand.is_some() && !dialogs.is_interrupted() {
        commands.insert_resource(OpenRequest::Again(Launch::new(launch.entry, ClimbStart::Play)));
    }
}

fn notice_other_window(
    _: On<SaveChanged>,
    mut commands: Commands,
    saves: Res<Saves>,
    puzzle: If<Res<RunningPuzzle>>,
    launch: If<Res<Launch>>,
) {
    if let Some(role @ ClimbRole::InHand { .. }) = &puzzle.climb {
        let is_stale = saving::is_stale(&saves.records::<ClimbRecords>().climb, role);
        reopen_on_conflict(&mut commands, &launch, puzzle.attempt.level(), &saves, is_stale);
    }
}

/// The puzzle in hand, or its mirror, cannot be tried out anywhere else. A class's game and a day's
/// puzzle are not the player's choice, so they go ahead.
fn send_back_to_climb(
    mut commands: Commands,
    puzzle: Res<RunningPuzzle>,
    saves: Res<Saves>,
    catalogue: Res<Catalogue>,
) {
    let level = puzzle.attempt.level();
    if puzzle.is_in_hand() || puzzle.assigned.is_some() || level.day().is_some() {
        return;
    }
    let climb = &saves.records::<ClimbRecords>().climb;
    if climb.in_hand.as_ref().is_some_and(|held| held.counted)
        && puzzle.attempt.ending().is_none()
        && let Some((dealt, recipe)) = climb.recent.last().zip(level.recipe())
        && dealt.form == form_of(&recipe)
        && let Some(entry) = catalogue.named(CLIMB)
    {
        commands.insert_resource(OpenRequest::Again(Launch::new(entry, ClimbStart::SentBack)));
        commands.write_message(RequestRedraw);
    }
}

fn explain_sending_back(_: On<Opening>, launch: Res<Launch>, mut dialogs: ResMut<Dialogs>) {
    if launch.start() == Some(&ClimbStart::SentBack) {
        dialogs.notify(t!("climb-title"), Tone::Plain, t!("climb-sent-back"));
    }
}
