//! Saves the game after every guess, before the state changes and so before anything is announced.
//!
//! A window writes only if the save still holds what that window last saw of its game. So a match
//! counts once, however many windows have it open.

use bevy::prelude::*;

use super::{levels, records, saved};
use crate::common::words::{Text, t};
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::modes::SCREEN;
use crate::programs::guess::section::GuessRecords;
use crate::save::{SavedGame, Saves};
use crate::shell::dialog::ShellAction;
use crate::shell::dialog::stack::{CurrentReply, chose};
use crate::shell::launch::conflict::SaveConflict;
use crate::shell::launch::opening::SavedGameAction;
use crate::shell::launch::{Launch, quit};
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

const MOST_GAMES_FROM_CODES: usize = 20;
/// A mode has several ranked games at once only through several windows, or unfinished Dailies.
const MOST_GAMES_OF_A_MODE: usize = 5;

pub fn plugin(app: &mut App) {
    let ends = quit::confirmed.or_else(in_state(GameState::Report).and_then(chose(EndGame)));
    app.add_systems(
        PreUpdate,
        (
            save_game.run_if(resource_exists_and_changed::<RunningGame>),
            forget_ended_game.run_if(ends),
        )
            .chain()
            .run_if(resource_exists::<Autosave>)
            .in_set(FlowSystems::Save),
    );
    app.add_systems(OnExit(SCREEN), remove_resource::<Autosave>).add_observer(notice_other_window);
}

/// The answer that ends a game at its report.
#[derive(Clone, PartialEq)]
pub struct EndGame;

#[derive(Resource, Default)]
pub struct Autosave {
    /// What the save held of this game when this window last looked.
    seen: Option<SavedGame>,
    /// How many of the game's matches are in the statistics already.
    credited: usize,
}

impl Autosave {
    pub fn continuing(seen: SavedGame, game: &RunningGame) -> Self {
        Self { seen: Some(seen), credited: game.played().len() }
    }

    fn is_current(&self, records: &GuessRecords, game: &RunningGame) -> bool {
        records.games.iter().find(|held| saved::is_same_game(held, game)) == self.seen.as_ref()
    }

    /// Takes the game out of the save, unless another window has played it on. A day has one
    /// attempt, so its game always stays.
    pub fn forget(&mut self, game: &RunningGame, saves: &mut Saves) {
        if !game.mode.is_daily()
            && let Some(seen) = self.seen.take()
        {
            saves.change_records(|records: &mut GuessRecords| {
                records.games.retain(|held| *held != seen)
            });
        }
    }
}

/// Saves the guess and its effect on the records in one write, so a crash cannot keep only one.
fn save_game(
    mut commands: Commands,
    game: Res<RunningGame>,
    launch: Res<Launch>,
    mut autosave: ResMut<Autosave>,
    mut saves: ResMut<Saves>,
) {
    // A finished game is no longer in the save, so saving it again would look like a conflict.
    if game.is_complete() && autosave.credited == game.played().len() {
        return;
    }
    let Some(now) = saved::to_saved(&game).filter(|now| autosave.seen.as_ref() != Some(now)) else {
        return;
    };
    let day = game.ranked_day();
    let unfinished = (!game.is_complete()).then_some(now);
    let was_written = saves.change_records(|records: &mut GuessRecords| {
        if !autosave.is_current(records, &game)
            || day.is_some_and(|day| records.daily.days.contains_key(&day))
        {
            return false;
        }
        if game.is_ranked {
            let new_matches = game.played()[autosave.credited..].iter();
            for played in new_matches.flat_map(|line| &line.record) {
                records::add_match(records, game.mode.entry.name, played);
            }
        }
        levels::record(&game, records);
        if game.is_ranked && game.mode.has_set_up() {
            records.last_set_up = Some(game.set_up().numbers());
        }
        records.games.retain(|held| !saved::is_same_game(held, &game));
        match (unfinished.clone(), day) {
            (Some(unfinished), _) => keep_latest(&mut records.games, unfinished),
            (None, Some(day)) => records::add_daily(&mut records.daily, day, &game),
            (None, None) => {}
        }
        true
    });
    if was_written == Some(true) {
        *autosave = Autosave { seen: unfinished, credited: game.played().len() };
    } else {
        reopen_on_conflict(&mut commands, &launch, &game, &saves, true);
    }
}

fn keep_latest(games: &mut Vec<SavedGame>, game: SavedGame) {
    let is_alike =
        |held: &SavedGame| held.ranked == game.ranked && (!game.ranked || held.mode == game.mode);
    let most = if game.ranked { MOST_GAMES_OF_A_MODE } else { MOST_GAMES_FROM_CODES };
    if games.iter().filter(|held| is_alike(held)).count() >= most
        && let Some(oldest) = games.iter().position(is_alike)
    {
        games.remove(oldest);
    }
    games.push(game);
}

fn reopen_on_conflict(
    commands: &mut Commands,
    launch: &Launch,
    game: &RunningGame,
    saves: &Saves,
    is_stale: bool,
) {
    let games = &saves.records::<GuessRecords>().games;
    let what_happened: Text = if games.iter().any(|held| saved::is_same_game(held, game)) {
        || t!("overtaken-played-on")
    } else {
        || t!("overtaken-ended")
    };
    let Some(conflict) = SaveConflict::find(saves, is_stale, what_happened) else { return };
    if let SaveConflict::OtherWindow(_) = conflict {
        commands.insert_resource(SavedGameAction::Continue(game.code().clone()));
    }
    conflict.reopen(commands, launch.clone());
}

fn notice_other_window(
    _: On<SaveChanged>,
    mut commands: Commands,
    saves: Res<Saves>,
    state: Option<Res<State<GameState>>>,
    game: Option<Res<RunningGame>>,
    autosave: Option<Res<Autosave>>,
    launch: Option<Res<Launch>>,
) {
    if let Some(game) = game
        && let Some(autosave) = autosave
        && let Some(launch) = launch
        && state.is_some_and(|state| *state != GameState::FinalReport)
    {
        let is_stale = !autosave.is_current(saves.records(), &game);
        reopen_on_conflict(&mut commands, &launch, &game, &saves, is_stale);
    }
}

fn forget_ended_game(
    game: Res<RunningGame>,
    reply: Res<CurrentReply>,
    state: Res<State<GameState>>,
    mut autosave: ResMut<Autosave>,
    mut saves: ResMut<Saves>,
) {
    // Keep the saved game if the input ended at the offer to continue: nobody chose to end it.
    if !(*state == GameState::Continue && reply.is(ShellAction::EndOfInput)) {
        autosave.forget(&game, &mut saves);
    }
}
