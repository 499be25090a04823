//! Opens the map or a level, from where it was left. Every way in is a launch, so that a page's
//! address always names what it shows.

use bevy::prelude::*;
use jiff::civil::Date;

use super::answers::{Go, Show};
use super::running::{News, RunningPuzzle};
use super::states::{PuzzleState, SCREEN};
use super::{errors, saved};
use crate::common::streak::counts;
use crate::common::words::{sentence, t};
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, Level};
use crate::save::Saves;
use crate::shell::clock::calendar::Calendar;
use crate::shell::clock::midnight::DayChanged;
use crate::shell::dialog::Tone;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::launch::opening::{OpenRequest, Opening};
use crate::shell::launch::thanks::thank;
use crate::shell::launch::{Launch, Start, quit};
use crate::shell::platform::InTerminal;
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    app.add_observer(open_level).add_observer(notice_other_window).add_observer(turn_the_day);
    app.add_systems(OnExit(SCREEN), remove_resource::<RunningPuzzle>);
    app.add_systems(
        PreUpdate,
        (go, show, thank.run_if(quit::confirmed)).run_if(in_state(SCREEN)).in_set(FlowSystems::Act),
    );
}

/// Why the level is being opened again.
#[derive(Resource, Clone, Copy)]
pub enum Overtaken {
    ByWindow,
    ProfileDeleted,
}

/// An error is a clause.
pub fn read_level(name: &str, today: Date) -> Result<Level, String> {
    Level::read(HOSTS, name, today).map_err(|why| errors::of_level(&why, today))
}

/// Opens the puzzle as the save has it, and says why.
pub fn reopen(commands: &mut Commands, launch: &Launch, level: Level, why: Overtaken) {
    let launch = Launch { start: Start::Level(level.to_string()), ..*launch };
    commands.insert_resource(why);
    commands.insert_resource(match why {
        Overtaken::ByWindow => OpenRequest::Again(launch),
        Overtaken::ProfileDeleted => OpenRequest::Program(launch),
    });
}

fn open_level(
    _: On<Opening>,
    mut commands: Commands,
    launch: Res<Launch>,
    calendar: Res<Calendar>,
    overtaken: Option<Res<Overtaken>>,
    in_terminal: Option<Res<InTerminal>>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
    mut state: ResMut<NextState<PuzzleState>>,
) {
    let today = calendar.today().date;
    let (SCREEN, Start::Level(name)) = (launch.entry.screen, &launch.start) else { return };
    let Ok(level) = read_level(name, today) else { return };
    let puzzle = take_up(level, today, &mut saves);
    let progress = saved::progress(saves.player());
    let has_met = Level::all_of(level.host()).any(|level| progress.stars(level).is_some());
    let is_new = puzzle.seen.is_none() && (!has_met || level.day().is_some());
    // A terminal has no stage and no menu, so it always hears the rule.
    state.set(if is_new || in_terminal.is_some() {
        PuzzleState::Meeting
    } else {
        PuzzleState::Playing
    });
    commands.insert_resource(puzzle);
    if let Some(overtaken) = overtaken {
        commands.remove_resource::<Overtaken>();
        let why = match *overtaken {
            Overtaken::ByWindow => t!("puzzle-overtaken"),
            Overtaken::ProfileDeleted => t!("overtaken-deleted"),
        };
        dialogs.notify(t!("overtaken"), Tone::Plain, why);
    }
}

/// The saved attempt at `level`, or else a new one.
fn take_up(level: Level, today: Date, saves: &mut Saves) -> RunningPuzzle {
    let puzzles = &saves.player().puzzles;
    let unplayed = level.day().filter(|day| !puzzles.days.contains_key(day));
    let may_count = |was_begun| unplayed.is_some_and(|day| counts(day, today, was_begun));
    let seen = saved::held(puzzles, level).cloned();
    let restored = seen.as_ref().and_then(|held| saved::restore(held, level, may_count(true)));
    if let Some(bad) = seen.filter(|_| restored.is_none()) {
        saves.set_aside(|player| player.puzzles.attempts.retain(|held| *held != bad));
    }
    let terms = if may_count(false) { HelpPolicy::Counted } else { HelpPolicy::Free };
    RunningPuzzle {
        attempt: restored.unwrap_or_else(|| Attempt::new(level, terms)),
        news: News::Nothing,
        seen: saved::held(&saves.player().puzzles, level).cloned(),
        set: None,
    }
}

fn notice_other_window(
    _: On<SaveChanged>,
    mut commands: Commands,
    saves: Res<Saves>,
    running: Option<(Res<RunningPuzzle>, Res<Launch>)>,
) {
    if let Some((puzzle, launch)) = running
        && puzzle.attempt.ending().is_none()
        && puzzle.set.is_none()
        && saved::is_overtaken(&saves.player().puzzles, &puzzle)
    {
        reopen(&mut commands, &launch, puzzle.attempt.level(), Overtaken::ByWindow);
    }
}

/// Until play begins, what a day's puzzle says and whether it counts depend on the date.
fn turn_the_day(
    _: On<DayChanged>,
    mut commands: Commands,
    state: If<Res<State<PuzzleState>>>,
    launch: If<Res<Launch>>,
) {
    if *state.get() == PuzzleState::Meeting && !launch.is_assigned() {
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
    let start = match reply.answer() {
        None => return,
        Some(Go::Map) if launch.is_assigned() => return commands.insert_resource(OpenRequest::Hub),
        Some(Go::Map) => Start::Fresh,
        Some(Go::Level(name)) => match read_level(name, calendar.today().date) {
            Ok(_) => Start::Level(name.clone()),
            Err(why) => return dialogs.notify(t!("cannot-open"), Tone::Bad, sentence(&why)),
        },
    };
    commands.insert_resource(OpenRequest::Again(Launch { start, ..*launch }));
}

fn show(reply: Res<CurrentReply>, mut state: ResMut<NextState<PuzzleState>>) {
    if let Some(&Show(next)) = reply.answer() {
        state.set(next);
    }
}
