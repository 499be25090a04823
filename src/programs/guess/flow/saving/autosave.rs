//! Saves the game after every guess, before the state changes and so before anything is announced.
//!
//! A window writes only if the save still holds what that window last saw of its game. So a match
//! counts once, however many windows have it open.

use bevy::prelude::*;

use super::{levels, records, saved};
use crate::common::code::GameCode;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::modes::SCREEN;
use crate::save::{Player, SavedGame, Saves};
use crate::shell::dialog::ShellAction;
use crate::shell::dialog::stack::{CurrentReply, chose};
use crate::shell::launch::opening::OpenRequest;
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
    /// How many of its matches are in the statistics already.
    credited: usize,
}

/// Why the game is being opened again.
#[derive(Resource, Clone)]
pub enum Overtaken {
    /// Another window has played on, or ended, the game with this code.
    ByWindow(GameCode),
    ProfileDeleted,
}

impl Autosave {
    pub fn continuing(seen: SavedGame, game: &RunningGame) -> Self {
        Self { seen: Some(seen), credited: game.played().len() }
    }

    fn is_current(&self, player: &Player, game: &RunningGame) -> bool {
        player.games.iter().find(|held| saved::is_of(held, game)) == self.seen.as_ref()
    }

    /// Takes the game out of the save, unless another window has played it on. A day has one
    /// attempt, so its game always stays.
    pub fn forget(&mut self, game: &RunningGame, saves: &mut Saves) {
        if let Some(seen) = self.seen.take_if(|_| !game.mode.is_daily()) {
            saves.change_player(|player| player.games.retain(|held| *held != seen));
        }
    }
}

/// One write holds the guess and its effect on the records, so a crash cannot part them.
fn save_game(
    mut commands: Commands,
    game: Res<RunningGame>,
    launch: Res<Launch>,
    mut autosave: ResMut<Autosave>,
    mut saves: ResMut<Saves>,
) {
    // A finished game has left the save, so to write it again would look like a clash.
    if game.is_complete() && autosave.credited == game.played().len() {
        return;
    }
    let Some(now) = saved::describe(&game).filter(|now| autosave.seen.as_ref() != Some(now)) else {
        return;
    };
    let day = game.day().filter(|_| game.is_ranked);
    let unfinished = (!game.is_complete()).then_some(now);
    let was_written = saves.change_player(|player| {
        if !autosave.is_current(player, &game)
            || day.is_some_and(|day| player.daily.days.contains_key(&day))
        {
            return false;
        }
        let new_matches = game.played()[autosave.credited..].iter().filter(|_| game.is_ranked);
        for played in new_matches.flat_map(|line| &line.record) {
            records::add_match(player, game.mode.entry.name, played);
        }
        levels::record(&game, player);
        if game.is_ranked && game.mode.has_set_up() {
            player.last_set_up = Some(game.set_up().numbers());
        }
        player.games.retain(|held| !saved::is_of(held, &game));
        match (unfinished.clone(), day) {
            (Some(unfinished), _) => keep_latest(&mut player.games, unfinished),
            (None, Some(day)) => records::add_daily(&mut player.daily, day, &game),
            (None, None) => {}
        }
        true
    });
    match was_written {
        Some(true) => *autosave = Autosave { seen: unfinished, credited: game.played().len() },
        Some(false) => reopen(&mut commands, &launch, Overtaken::ByWindow(game.code().clone())),
        None => reopen(&mut commands, &launch, Overtaken::ProfileDeleted),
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

fn reopen(commands: &mut Commands, launch: &Launch, why: Overtaken) {
    commands.insert_resource(match why {
        Overtaken::ByWindow(_) => OpenRequest::Again(launch.clone()),
        Overtaken::ProfileDeleted => OpenRequest::Program(launch.clone()),
    });
    commands.insert_resource(why);
}

fn notice_other_window(
    _: On<SaveChanged>,
    mut commands: Commands,
    saves: Res<Saves>,
    state: Option<Res<State<GameState>>>,
    running: Option<(Res<RunningGame>, Res<Autosave>, Res<Launch>)>,
) {
    if let Some((game, autosave, launch)) = running
        && state.is_some_and(|state| *state != GameState::FinalReport)
    {
        if saves.has_lost_profile() {
            reopen(&mut commands, &launch, Overtaken::ProfileDeleted);
        } else if !autosave.is_current(saves.player(), &game) {
            reopen(&mut commands, &launch, Overtaken::ByWindow(game.code().clone()));
        }
    }
}

fn forget_ended_game(
    game: Res<RunningGame>,
    reply: Res<CurrentReply>,
    state: Res<State<GameState>>,
    mut autosave: ResMut<Autosave>,
    mut saves: ResMut<Saves>,
) {
    // Nobody chose to end a game that was only being offered when the input ran out.
    if !(*state == GameState::Continue && reply.is(ShellAction::EndOfInput)) {
        autosave.forget(&game, &mut saves);
    }
}
