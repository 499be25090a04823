//! How a game starts: afresh, perhaps with its rules, or from where it was left.

use bevy::prelude::*;

use super::keeping::Slot;
use super::play::Progress;
use super::report::summary;
use super::{GameState, RunningGame, custom, daily, devious, mind_reader};
use crate::flow::FlowSystems;
use crate::flow::calendar::Calendar;
use crate::flow::catalogue::Program;
use crate::flow::dialog::{Action, Choice, Dialog};
use crate::flow::launch::Launch;
use crate::flow::screen::{Opening, Screen, leave};
use crate::flow::stack::{Dialogs, chose};
use crate::rules::guess::{Game, Mode, Outcome};
use crate::rules::text::sentence;
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_observer(open_game);
    app.add_systems(OnEnter(GameState::Continue), offer_to_continue);
    app.add_systems(OnEnter(GameState::Rules), explain_rules);
    app.add_systems(
        PreUpdate,
        (
            (resume.run_if(chose(Action::Yes)), start_again.run_if(chose(Action::No)))
                .run_if(in_state(GameState::Continue)),
            leave_rules.run_if(in_state(GameState::Rules)).run_if(chose(Action::Ok)),
            leave.run_if(in_state(Screen::Guess)).run_if(chose(Action::Back)),
        )
            .in_set(FlowSystems::Act),
    );
}

/// A new game and its first state, if the program is a guessing game.
fn new_game(launch: &Launch, calendar: &Calendar) -> Option<(Game, GameState)> {
    let (mode, state) = match (launch.program, launch.set_up) {
        (Program::Classic, _) => (Mode::Classic, GameState::Playing),
        (Program::Custom, Some(set_up)) => (Mode::Custom(set_up), GameState::Playing),
        (Program::Custom, None) => (Mode::Custom(default()), GameState::Rules),
        (Program::Daily, _) => (Mode::Daily, GameState::Rules),
        (Program::Devious, _) => (Mode::Devious, GameState::Rules),
        (Program::MindReader, _) => (mind_reader::usual_mode(), GameState::Playing),
        (Program::Lesson, _) => (Mode::Lesson, GameState::Playing),
        _ => return None,
    };
    let code = match launch.code {
        None if mode == Mode::Daily => daily::code_of(calendar.today().date),
        _ => launch.code_or_fresh(),
    };
    Some((Game::new(mode, code), state))
}

fn saved_game(launch: &Launch, saves: &Saves, calendar: &Calendar) -> Option<Game> {
    let game = saves.player().games.get(&Slot::name_for(launch))?.restore()?;
    let is_same = launch.code.as_ref().is_none_or(|code| code == game.code())
        && launch.set_up.is_none_or(|set_up| game.mode() == Mode::Custom(set_up));
    // A Daily that was started before midnight can be finished after it, but not days later.
    let is_stale = launch.code.is_none()
        && daily::day_of(&game).is_some_and(|day| {
            calendar.today().date.yesterday().is_ok_and(|yesterday| day < yesterday)
        });
    (is_same && !is_stale).then_some(game)
}

fn open_game(
    _: On<Opening>,
    mut commands: Commands,
    (mut launch, saves, calendar): (ResMut<Launch>, Res<Saves>, Res<Calendar>),
    mut dialogs: ResMut<Dialogs>,
    (mut screen, mut state): (ResMut<NextState<Screen>>, ResMut<NextState<GameState>>),
) {
    if let (Program::Daily, Some(code)) = (launch.program, &launch.code) {
        match daily::launch(code.as_typed(), calendar.today().date) {
            Ok(dated) => *launch = dated,
            Err(why) => return dialogs.notify(Dialog::notice("No such Daily").line(sentence(why))),
        }
    }
    let Some(fresh) = new_game(&launch, &calendar) else { return };
    let saved = saved_game(&launch, &saves, &calendar);
    let (game, first_state) = saved.map_or(fresh, |game| (game, GameState::Continue));
    commands.insert_resource(Slot::new(&launch, &game));
    commands.insert_resource(RunningGame(game));
    screen.set(Screen::Guess);
    state.set(first_state);
}

fn offer_to_continue(
    (game, launch, calendar): (Res<RunningGame>, Res<Launch>, Res<Calendar>),
    mut dialogs: ResMut<Dialogs>,
) {
    let decline = match daily::day_of(&game).filter(|_| launch.code.is_none()) {
        // There is one attempt a day, so it cannot be started again.
        Some(day) if day >= calendar.today().date => {
            Choice::new("Not now", Action::Back).words(&["no", "n"])
        }
        Some(_) => Choice::new("Play today's", Action::No),
        None => Choice::new("New game", Action::No),
    };
    let so_far =
        if game.played().is_empty() { String::new() } else { format!(", with {}", summary(&game)) };
    dialogs.publish(
        Dialog::question(
            "Continue your game?",
            [decline, Choice::new("Continue", Action::Yes).main()],
        )
        .line(format!(
            "You left {} at match {}{so_far}.",
            launch.program.entry().title,
            game.match_number()
        )),
    );
}

fn resume(
    (mut game, mut launch): (ResMut<RunningGame>, ResMut<Launch>),
    mut state: ResMut<NextState<GameState>>,
    mut progress: Progress,
) {
    if let Mode::Custom(set_up) = game.mode() {
        launch.set_up = Some(set_up);
    }
    if game.current().outcome() == Outcome::Unfinished {
        state.set(GameState::Playing);
        progress.follow(&mut game);
    } else {
        state.set(GameState::Report);
    }
}

fn start_again(
    (launch, calendar): (Res<Launch>, Res<Calendar>),
    (mut game, mut slot, mut saves): (ResMut<RunningGame>, ResMut<Slot>, ResMut<Saves>),
    mut state: ResMut<NextState<GameState>>,
) {
    let Some((fresh, first_state)) = new_game(&launch, &calendar) else { return };
    slot.clear(&mut saves);
    *slot = Slot::new(&launch, &fresh);
    game.0 = fresh;
    state.set(first_state);
}

fn explain_rules(
    (game, saves, calendar): (Res<RunningGame>, Res<Saves>, Res<Calendar>),
    mut dialogs: ResMut<Dialogs>,
) {
    dialogs.publish(match daily::day_of(&game) {
        Some(day) => daily::rules(day, &calendar.today(), &saves.player().daily),
        None if game.mode() == Mode::Devious => devious::rules(),
        None => custom::rules(),
    });
}

fn leave_rules(game: Res<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    state.set(if matches!(game.mode(), Mode::Custom(_)) {
        GameState::SetUp
    } else {
        GameState::Playing
    });
}
