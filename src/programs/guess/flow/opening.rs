//! How a game starts: afresh, perhaps with its rules, or from where it was left.

use bevy::prelude::*;
use jiff::civil::Date;

use super::phrases;
use super::report::daily;
use super::report::share::Sharing;
use super::running::RunningGame;
use super::saving::autosave::Autosave;
use super::saving::{levels, saved};
use super::states::{GameState, Progress};
use crate::common::code::GameCode;
use crate::common::progress::streak::counts;
use crate::common::words::t;
use crate::programs::guess::modes::{self, GuessStart, Mode, Notice};
use crate::programs::guess::rules::{Game, Outcome};
use crate::programs::guess::section::GuessRecords;
use crate::save::{SavedGame, Saves};
use crate::shell::clock::calendar::Calendar;
use crate::shell::clock::midnight::DayChanged;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{CancelEffect, Choice, Dialog, ShellAction};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::{OpenRequest, Opening, SavedGameAction};
use crate::shell::platform::fresh_code;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_observer(open_game).add_observer(reopen_on_new_day);
    app.add_systems(OnEnter(GameState::Continue), offer_to_continue);
    app.add_systems(OnEnter(GameState::Rules), explain_rules);
    app.add_systems(
        PreUpdate,
        (
            resume.run_if(chose(Begin::Continue)),
            start_again.run_if(chose(Begin::Anew)),
            leave_rules.run_if(chose(Begin::AfterRules)),
        )
            .run_if(resource_exists::<RunningGame>)
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
enum Begin {
    Continue,
    Anew,
    AfterRules,
}

fn code_of(day: Date) -> GameCode {
    GameCode::new(&day.to_string()).expect("a date is a short text")
}

/// A new game, and its first state.
fn new_game(
    mode: &'static Mode,
    launch: &Launch,
    records: &GuessRecords,
    today: Date,
) -> (RunningGame, GameState) {
    let start = GuessStart::of(launch);
    let (code, set_up) = match &start {
        GuessStart::Fresh if mode.is_daily() => (code_of(today), None),
        GuessStart::Fresh | GuessStart::Level(..) => (fresh_code(), None),
        GuessStart::Code(code) | GuessStart::CodeAtLevel(code, _) => (code.clone(), None),
        GuessStart::CodeWithSetUp(code, set_up) => (code.clone(), Some(*set_up)),
        GuessStart::Day(day) => (code_of(*day), None),
    };
    let state = match set_up {
        Some(_) => GameState::Playing,
        None if mode.rules.is_some() || mode.is_daily() => GameState::Rules,
        None => state_after_rules(mode),
    };
    let mut game = Game::new(mode.deal, code, set_up.unwrap_or_default());
    game.start_at(start.first_level());
    // A game counts in the records only if nobody can know its numbers.
    let is_ranked = match start {
        GuessStart::Fresh | GuessStart::Level(..) => true,
        GuessStart::Day(day) => counts(day, today, modes::is_half_played(records, day)),
        GuessStart::Code(_) | GuessStart::CodeWithSetUp(..) | GuessStart::CodeAtLevel(..) => false,
    };
    (RunningGame::new(game, mode, is_ranked), state)
}

fn state_after_rules(mode: &Mode) -> GameState {
    if mode.has_set_up() { GameState::SetUp } else { GameState::Playing }
}

/// The saved games that `launch` may continue, the likeliest first.
fn candidates(launch: &Launch, new: &RunningGame, saves: &Saves) -> Vec<SavedGame> {
    // A Daily that was started before midnight can be finished after it, but not days later.
    let yesterday = new.day().and_then(|today| today.yesterday().ok());
    let fits = |held: &&SavedGame| {
        let has_code = |code: &GameCode| GameCode::new(&held.code).as_ref() == Ok(code);
        match GuessStart::of(launch) {
            GuessStart::Fresh if new.mode.is_daily() => {
                has_code(new.code()) || yesterday.is_some_and(|day| has_code(&code_of(day)))
            }
            GuessStart::Fresh | GuessStart::Level(..) => true,
            GuessStart::CodeWithSetUp(..) | GuessStart::CodeAtLevel(..) => {
                saved::is_same_game(held, new)
            }
            GuessStart::Code(_) | GuessStart::Day(_) => has_code(new.code()),
        }
    };
    let of_mode =
        |held: &&SavedGame| held.mode == new.mode.entry.name && held.ranked == new.is_ranked;
    let mut games: Vec<_> = saves
        .records::<GuessRecords>()
        .games
        .iter()
        .rev()
        .filter(of_mode)
        .filter(fits)
        .cloned()
        .collect();
    games.sort_by_key(|held| !saved::is_same_game(held, new));
    games
}

fn open_game(
    _: On<Opening>,
    mut commands: Commands,
    launch: Res<Launch>,
    action: Option<Res<SavedGameAction>>,
    calendar: Res<Calendar>,
    mut saves: ResMut<Saves>,
    mut state: ResMut<NextState<GameState>>,
) {
    let Some(mode) = modes::named(launch.entry.name) else { return };
    if launch.is_assigned() {
        return;
    }
    let (new, first_state) = new_game(mode, &launch, saves.records(), calendar.today().date);
    let mut restored = Vec::new();
    for held in candidates(&launch, &new, &saves) {
        match saved::restore(&held, mode) {
            Some(game) => restored.push((Autosave::continuing(held, &game), game)),
            None => saves.set_aside(|records: &mut GuessRecords| {
                records.games.retain(|other| *other != held)
            }),
        }
    }
    let resumed = restored.iter().position(|(_, game)| match action.as_deref() {
        Some(SavedGameAction::ContinueLatest) => true,
        Some(SavedGameAction::Continue(code)) => code == game.code(),
        Some(SavedGameAction::Discard) | None => false,
    });
    let continued = restored.into_iter().nth(resumed.unwrap_or(0));
    state.set(if continued.is_some() { GameState::Continue } else { first_state });
    let (autosave, game) = continued.unwrap_or((Autosave::default(), new));
    commands.insert_resource(autosave);
    commands.insert_resource(game);
    if resumed.is_some() {
        commands.run_system_cached(resume);
    } else if action.as_deref() == Some(&SavedGameAction::Discard) {
        commands.run_system_cached(start_again);
    }
}

/// Reopens a Daily that has not begun: its text and whether it counts depend on the date.
fn reopen_on_new_day(
    _: On<DayChanged>,
    mut commands: Commands,
    game: If<Res<RunningGame>>,
    state: If<Res<State<GameState>>>,
    launch: If<Res<Launch>>,
) {
    if game.mode.is_daily() && matches!(state.get(), GameState::Rules | GameState::Continue) {
        commands.insert_resource(OpenRequest::Again(Launch::clone(&launch)));
    }
}

fn offer_to_continue(
    game: Res<RunningGame>,
    launch: Res<Launch>,
    calendar: Res<Calendar>,
    mut dialogs: ResMut<Dialogs>,
) {
    let day = game.ranked_day();
    let is_yesterdays = day.is_some_and(|day| day < calendar.today().date);
    let decline = match day {
        Some(_) if is_yesterdays && launch.is_fresh() => {
            Choice::new(t!("continue-todays"), Begin::Anew)
        }
        // A Daily allows one attempt, so it cannot be started again.
        Some(_) => Choice::new(t!("continue-not-now"), ShellAction::Leave),
        None => Choice::new(t!("continue-new"), Begin::Anew),
    };
    let title = (game.mode.entry.title)();
    let number = game.match_number();
    let place = match game.played() {
        [] => t!("continue-first", title, number),
        _ => t!("continue-later", title, number, summary = phrases::summary(&game)),
    };
    let choices = [decline.no(), Choice::new(t!("continue"), Begin::Continue).yes().main()];
    dialogs.publish(
        Dialog::question(t!("continue-question"), choices)
            .cancel_effect(if game.mode.is_daily() {
                CancelEffect::JustLeaves
            } else {
                CancelEffect::EndsGame
            })
            .line(place)
            .lines(is_yesterdays.then(|| t!("continue-yesterday"))),
    );
}

fn resume(game: Res<RunningGame>, mut state: ResMut<NextState<GameState>>, mut progress: Progress) {
    if game.current().outcome() == Outcome::Unfinished {
        state.set(GameState::Playing);
        progress.follow(game.current());
    } else {
        state.set(GameState::Report);
    }
}

fn start_again(
    launch: Res<Launch>,
    calendar: Res<Calendar>,
    mut game: ResMut<RunningGame>,
    mut autosave: ResMut<Autosave>,
    mut saves: ResMut<Saves>,
    mut state: ResMut<NextState<GameState>>,
) {
    let (new, first_state) = new_game(game.mode, &launch, saves.records(), calendar.today().date);
    autosave.forget(&game, &mut saves);
    *game = new;
    *autosave = Autosave::default();
    state.set(first_state);
}

fn explain_rules(
    game: Res<RunningGame>,
    saves: Res<Saves>,
    calendar: Res<Calendar>,
    sharing: Sharing,
    launch: Res<Launch>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(day) = game.day() {
        dialogs.publish(
            match game.is_ranked && saves.records::<GuessRecords>().daily.days.contains_key(&day) {
                true => sharing.daily_ending(&game, day),
                false => daily::introduction(day, calendar.today().date, Begin::AfterRules),
            },
        );
    } else if let Some(Notice { title, lines }) = game.mode.rules.map(|rules| rules()) {
        let explaining =
            |dialog: Dialog| dialog.lines(lines.clone()).cancel_effect(CancelEffect::JustLeaves);
        let notice = explaining(Dialog::notice(title.clone(), Begin::AfterRules));
        let picker = levels::picker(&game, saves.records());
        dialogs.publish(if launch.is_fresh() && !picker.is_empty() {
            let question = Dialog::question(title, picker).on_escape(ShellAction::Leave);
            explaining(question).or_in_terminal(notice)
        } else {
            notice
        });
    }
}

fn leave_rules(game: Res<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    state.set(state_after_rules(game.mode));
}
