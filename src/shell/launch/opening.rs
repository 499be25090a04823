//! Goes to the hub or to a program, whatever is running.

use bevy::prelude::*;
use bevy_window::RequestRedraw;
use jiff::civil::Date;

use super::address;
use super::game::Launch;
use crate::common::code::GameCode;
use crate::common::errors::AnyError;
use crate::common::words::t;
use crate::save::{Player, Saves};
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::calendar::Calendar;
use crate::shell::dialog::Tone;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::platform::InTerminal;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;

pub fn plugin(app: &mut App) {
    app.insert_resource(OpenRequest::Hub).add_message::<RequestRedraw>();
    app.add_systems(
        PreUpdate,
        (leave_every_state, open)
            .chain()
            .run_if(resource_exists::<OpenRequest>)
            .in_set(FlowSystems::Open),
    );
}

/// Where to go. Insert it, and it is carried out in the same frame.
#[derive(Resource, Clone)]
pub enum OpenRequest {
    Hub,
    Program(Launch),
    /// Reopens a program for this window's player, though another may have signed in since.
    Again(Launch),
    /// The hub, and what is wrong with an address.
    BadAddress(AnyError),
}

impl OpenRequest {
    /// What a link, or an address such as `#classic/CODE`, asks for.
    pub fn for_link(link: &str, catalogue: Catalogue) -> Self {
        match link.split_once('#') {
            None | Some((_, "")) => Self::Hub,
            Some((_, path)) => address::read(path, catalogue).into(),
        }
    }
}

impl From<Result<Launch, AnyError>> for OpenRequest {
    fn from(read: Result<Launch, AnyError>) -> Self {
        read.map_or_else(Self::BadAddress, Self::Program)
    }
}

/// Inserted with an [`OpenRequest`], it answers "Continue your game?" before that is asked.
#[derive(Resource, Clone, PartialEq)]
pub enum SavedGameAction {
    ContinueLatest,
    Continue(GameCode),
    Discard,
}

/// The [`Launch`] is about to enter its screen. Its program may choose which state to start in.
#[derive(Event)]
pub struct Opening;

fn leave_every_state(world: &mut World) {
    world.resource_mut::<NextState<Screen>>().set(Screen::Between);
    world.run_schedule(StateTransition);
}

fn open(
    mut commands: Commands,
    request: Res<OpenRequest>,
    calendar: Res<Calendar>,
    in_terminal: Option<Res<InTerminal>>,
    mut dialogs: ResMut<Dialogs>,
    mut saves: ResMut<Saves>,
    mut screen: ResMut<NextState<Screen>>,
) {
    commands.remove_resource::<OpenRequest>();
    dialogs.clear_interruptions();
    screen.set(Screen::Hub);
    let playable = match request.clone() {
        OpenRequest::Hub => return,
        OpenRequest::Program(launch) | OpenRequest::Again(launch) => {
            check(launch, calendar.today().date, saves.player(), in_terminal.is_some())
        }
        OpenRequest::BadAddress(why) => Err(why),
    };
    match playable {
        Ok(launch) => {
            if !matches!(*request, OpenRequest::Again(_)) {
                saves.refresh();
            }
            screen.set(launch.entry.screen);
            commands.insert_resource(launch);
            commands.trigger(Opening);
        }
        Err(why) => dialogs.notify(t!("cannot-open"), Tone::Plain, why.sentence()),
    }
    commands.remove_resource::<SavedGameAction>();
}

fn check(
    launch: Launch,
    today: Date,
    player: &Player,
    is_in_terminal: bool,
) -> Result<Launch, AnyError> {
    if is_in_terminal {
        launch.check_terminal()?;
    }
    let Some(start) = &launch.start else { return Ok(launch) };
    start.check_date(today)?;
    start.check_player(player)?;
    Ok(if start.is_default(today) { Launch::fresh(launch.entry) } else { launch })
}
