//! The root state, and the ways into and out of a program.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::FlowSystems;
use super::catalogue::Program;
use super::dialog::{Action, Dialog};
use super::launch::Launch;
use super::stack::{Dialogs, chose};
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Farewell>()
        .init_resource::<AfterProgram>()
        .add_message::<RequestRedraw>();
    app.add_systems(OnEnter(Screen::Thanks), say_thanks);
    app.add_systems(
        PreUpdate,
        (
            leave
                .run_if(in_state(Screen::Thanks))
                .run_if(chose(Action::Ok))
                .in_set(FlowSystems::Act),
            open_requested.after(FlowSystems::Act).before(FlowSystems::Keep),
        ),
    );
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Hub,
    Guess,
    TimeOut,
    ConnectThree,
    CountIt,
    Lab,
    /// Every game ends here.
    Thanks,
}

/// Where to go next, whatever is running.
#[derive(Resource, Default)]
pub enum Requested {
    #[default]
    Nothing,
    Hub,
    Program(Launch),
}

impl From<Option<Launch>> for Requested {
    fn from(launch: Option<Launch>) -> Self {
        launch.map_or(Self::Hub, Self::Program)
    }
}

/// Tells the programs that the [`Launch`] is being opened. That one enters its own states.
#[derive(Event)]
pub struct Opening;

/// An observer that enters `screen` when `program` is opened.
pub fn opens(
    program: Program,
    screen: Screen,
) -> impl Fn(On<Opening>, Res<Launch>, ResMut<NextState<Screen>>) {
    move |_, launch, mut next| {
        if launch.program == program {
            next.set(screen);
        }
    }
}

/// The front end is a terminal.
#[derive(Resource)]
pub struct InTerminal;

/// Where the end of a program leads.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum AfterProgram {
    #[default]
    Hub,
    Exit,
}

/// What the game that just ended adds to the thanks.
#[derive(Resource, Default)]
pub struct Farewell {
    pub to_share: Option<String>,
    pub lines: Vec<String>,
}

fn open_requested(
    mut commands: Commands,
    mut requested: ResMut<Requested>,
    (mut dialogs, mut saves): (ResMut<Dialogs>, ResMut<Saves>),
    (screen, in_terminal): (Res<State<Screen>>, Option<Res<InTerminal>>),
    mut next_screen: ResMut<NextState<Screen>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if matches!(*requested, Requested::Nothing) {
        return;
    }
    dialogs.clear_interruptions();
    // By way of the hub, so that a running program leaves all its states first.
    if *screen != Screen::Hub {
        next_screen.set(Screen::Hub);
        redraw.write(RequestRedraw);
    } else if let Requested::Program(launch) = std::mem::take(&mut *requested) {
        if let Some(why) = launch.program.terminal_refusal().filter(|_| in_terminal.is_some()) {
            return dialogs.notify(Dialog::notice(why + "."));
        }
        saves.refresh();
        commands.insert_resource(launch);
        commands.trigger(Opening);
    }
}

fn say_thanks(mut farewell: ResMut<Farewell>, mut dialogs: ResMut<Dialogs>) {
    let Farewell { to_share: copy, lines: more } = std::mem::take(&mut *farewell);
    let lines = copy
        .as_deref()
        .unwrap_or("Come back soon.")
        .lines()
        .map(String::from)
        .chain(more)
        .collect();
    dialogs.publish(
        Dialog { copy, lines, ..Dialog::notice("Thanks for playing") }.on_escape(Action::Ok),
    );
}

/// Ends a game.
pub fn thank(mut screen: ResMut<NextState<Screen>>) {
    screen.set(Screen::Thanks);
}

/// Ends a program.
pub fn leave(
    after: Res<AfterProgram>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    match *after {
        AfterProgram::Hub => screen.set(Screen::Hub),
        AfterProgram::Exit => _ = exit.write(AppExit::Success),
    }
}
