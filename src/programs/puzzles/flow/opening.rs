//! Opens the map or a level, from where it was left. Every way in is a launch, so that a page's
//! address always names what it shows.

use bevy::prelude::*;
use jiff::civil::Date;

use super::answers::{Go, PlayDayAgain, Show};
use super::running::{News, RunningPuzzle};
use super::saving::days::{self, FinishedDay};
use super::saving::saved;
use super::start::{ClimbStart, LevelName, is_climb};
use super::states::{PuzzleState, SCREEN};
use crate::common::progress::streak::counts;
use crate::common::words::t;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, Level};
use crate::programs::puzzles::section::PuzzleRecords;
use crate::save::Saves;
use crate::shell::clock::calendar::Calendar;
use crate::shell::clock::midnight::DayChanged;
use crate::shell::dialog::Tone;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::launch::conflict::SaveConflict;
use crate::shell::launch::opening::{OpenRequest, Opening};
use crate::shell::launch::thanks::thank;
use crate::shell::launch::{Launch, quit};
use crate::shell::platform::InTerminal;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    app.add_observer(open_level).add_observer(notice_other_window).add_observer(reopen_on_new_day);
    app.add_systems(OnExit(SCREEN), (remove_resource::<RunningPuzzle>, remove_resource::<Revisit>));
    app.add_systems(OnEnter(PuzzleState::Playing), remove_resource::<Revisit>);
    app.add_systems(
        PreUpdate,
        (go, show, play_day_again.run_if(chose(PlayDayAgain)), thank.run_if(quit::confirmed))
            .run_if(in_state(SCREEN))
            .in_set(FlowSystems::Act),
    );
}

/// A finished day has been opened again, and nothing has been played since.
#[derive(Resource)]
struct Revisit;

/// Reopens the puzzle from the save if another window has changed it. Returns whether one has.
pub fn reopen_on_conflict(
    commands: &mut Commands,
    launch: &Launch,
    level: &Level,
    saves: &Saves,
    is_stale: bool,
) -> bool {
    let conflict = SaveConflict::find(saves, is_stale, || t!("puzzle-overtaken"));
    if let Some(conflict) = conflict {
        let again = match launch.start() {
            Some(ClimbStart::Miss(_)) => launch.clone(),
            _ if is_climb(launch) => Launch::new(launch.entry, ClimbStart::Play),
            _ => Launch::new(launch.entry, LevelName::of(level)),
        };
        conflict.reopen(commands, again);
    }
    conflict.is_some()
}

fn open_level(
    _: On<Opening>,
    mut commands: Commands,
    launch: Res<Launch>,
    calendar: Res<Calendar>,
    in_terminal: Option<Res<InTerminal>>,
    mut saves: ResMut<Saves>,
    mut state: ResMut<NextState<PuzzleState>>,
) {
    let today = calendar.today().date;
    let Some(name) = launch.start::<LevelName>() else { return };
    let Ok(level) = name.level(today) else { return };
    let level = level.day().map_or(level, |day| days::level(saves.player(), day));
    let mut puzzle = restore_or_start(&level, today, &mut saves);
    let finished = level.day().and_then(|day| FinishedDay::of(saves.player(), day));
    if let Some(finished) = finished
        && in_terminal.is_none()
    {
        // Where the moves were not kept, the meeting shows the ending from the marks alone.
        let first_try = finished.replay(&level);
        state.set(if first_try.is_some() { PuzzleState::Ended } else { PuzzleState::Meeting });
        puzzle.attempt = first_try.unwrap_or(puzzle.attempt);
        commands.insert_resource(Revisit);
        return commands.insert_resource(puzzle);
    }
    let has_met = saved::knows_rule(saves.player(), level.host());
    let is_new = puzzle.seen.is_none() && (!has_met || level.day().is_some());
    // A terminal has no stage and no menu, so it always shows the host's rule first.
    state.set(if is_new || in_terminal.is_some() {
        PuzzleState::Meeting
    } else {
        PuzzleState::Playing
    });
    commands.insert_resource(puzzle);
}

/// The saved attempt at `level`, or else a new one.
pub fn restore_or_start(level: &Level, today: Date, saves: &mut Saves) -> RunningPuzzle {
    let puzzles = &saves.records::<PuzzleRecords>().puzzles;
    let unplayed = level.day().filter(|day| !puzzles.days.contains_key(day));
    let may_count = |was_begun| unplayed.is_some_and(|day| counts(day, today, was_begun));
    let seen = saved::held(puzzles, level).cloned();
    let restored = seen.as_ref().and_then(|held| saved::restore(held, level, may_count(true)));
    if restored.is_none()
        && let Some(bad) = seen
    {
        saves.set_aside(|records: &mut PuzzleRecords| {
            records.puzzles.attempts.retain(|held| *held != bad)
        });
    }
    let help_policy = if may_count(false) { HelpPolicy::Counted } else { HelpPolicy::Free };
    RunningPuzzle {
        attempt: restored.unwrap_or_else(|| Attempt::new(level.clone(), help_policy)),
        news: News::Nothing,
        seen: saved::held(&saves.records::<PuzzleRecords>().puzzles, level).cloned(),
        assigned: None,
        climb: None,
    }
}

fn play_day_again(
    calendar: Res<Calendar>,
    mut puzzle: ResMut<RunningPuzzle>,
    mut saves: ResMut<Saves>,
    mut state: ResMut<NextState<PuzzleState>>,
) {
    *puzzle = restore_or_start(puzzle.attempt.level(), calendar.today().date, &mut saves);
    state.set(PuzzleState::Playing);
}

fn notice_other_window(
    _: On<SaveChanged>,
    mut commands: Commands,
    saves: Res<Saves>,
    puzzle: Option<Res<RunningPuzzle>>,
    launch: Option<Res<Launch>>,
) {
    if let Some(puzzle) = puzzle
        && let Some(launch) = launch
        && puzzle.attempt.ending().is_none()
        && puzzle.assigned.is_none()
        && !puzzle.is_in_hand()
    {
        let is_stale = saved::is_stale(&saves.records::<PuzzleRecords>().puzzles, &puzzle);
        reopen_on_conflict(&mut commands, &launch, puzzle.attempt.level(), &saves, is_stale);
    }
}

/// Reopens a puzzle that has not begun: a day's text and whether it counts depend on the date.
fn reopen_on_new_day(
    _: On<DayChanged>,
    mut commands: Commands,
    state: If<Res<State<PuzzleState>>>,
    launch: If<Res<Launch>>,
    revisit: Option<Res<Revisit>>,
) {
    let has_not_begun = *state.get() == PuzzleState::Meeting || revisit.is_some();
    if has_not_begun && !launch.is_assigned() {
        commands.insert_resource(OpenRequest::Again(Launch::clone(&launch)));
    }
}

fn go(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    launch: Res<Launch>,
    calendar: Res<Calendar>,
    mut dialogs: ResMut<Dialogs>,
) {
    let next = match reply.answer() {
        None | Some(Go::Idea(_)) => return,
        Some(Go::Map) if launch.is_assigned() => return commands.insert_resource(OpenRequest::Hub),
        Some(Go::Map) => Launch::fresh(launch.entry),
        Some(Go::Level(name)) => Launch::new(launch.entry, LevelName::new(name)),
    };
    match next.check_date(calendar.today().date) {
        Ok(()) => commands.insert_resource(OpenRequest::Again(next)),
        Err(why) => dialogs.notify(t!("cannot-open"), Tone::Bad, why.sentence()),
    }
}

fn show(reply: Res<CurrentReply>, mut state: ResMut<NextState<PuzzleState>>) {
    if let Some(&Show(next)) = reply.answer() {
        state.set(next);
    }
}
