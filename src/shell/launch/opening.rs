//! Goes to the hub or to a program, whatever is running.

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use super::address;
use super::game::{Launch, Start};
use crate::common::code::GameCode;
use crate::common::words::{sentence, t};
use crate::save::{Player, Saves};
use crate::shell::catalogue::{Catalogue, Takes, read_level_number};
use crate::shell::clock::calendar::{Calendar, check_is_open};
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
    /// The same for whoever is playing in this window, though another may have signed in since.
    Again(Launch),
    /// The hub, and a clause that says what is wrong with an address.
    BadAddress(String),
}

impl OpenRequest {
    /// What a link, or an address such as `#classic/CODE`, asks for.
    pub fn for_link(link: &str, catalogue: Catalogue) -> Self {
        match link.split_once('#') {
            None | Some((_, "")) => Self::Hub,
            Some((_, path)) => {
                address::read(path, catalogue).map_or_else(Self::BadAddress, Self::Program)
            }
        }
    }
}

/// Beside a [`OpenRequest`]: go straight back into the game with this code, or else the latest.
#[derive(Resource)]
pub struct Resume(pub Option<GameCode>);

/// Beside a [`OpenRequest`]: give up the saved game, and start a new one.
#[derive(Resource)]
pub struct StartAnew;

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
            playable(launch, &calendar, in_terminal.is_some())
                .and_then(|launch| reached(launch, saves.player()))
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
        Err(why) => dialogs.notify(t!("cannot-open"), Tone::Plain, sentence(&why)),
    }
    commands.remove_resource::<Resume>();
    commands.remove_resource::<StartAnew>();
}

fn playable(launch: Launch, calendar: &Calendar, is_in_terminal: bool) -> Result<Launch, String> {
    if let Some(why) = launch.terminal_refusal().filter(|_| is_in_terminal) {
        return Err(why);
    }
    let today = calendar.today().date;
    match launch.start {
        Start::Day(day) if day == today => Ok(Launch::fresh(launch.entry)),
        Start::Day(day) => check_is_open(day, today).map(|_| launch),
        Start::Level(ref name) => launch.entry.check_level(name, today).map(|()| launch),
        Start::Fresh | Start::Code { .. } | Start::Data(_) | Start::Set { .. } => Ok(launch),
    }
}

/// Only a game from a code may start above the player's level.
fn reached(launch: Launch, player: &Player) -> Result<Launch, String> {
    let (Takes::CodeAndLevel(levels), Start::Level(text)) = (launch.entry.takes, &launch.start)
    else {
        return Ok(launch);
    };
    let level = read_level_number(text, levels)?;
    let highest = player.level_in(launch.entry.name);
    if level as usize <= highest {
        Ok(launch)
    } else {
        Err(t!("levels-not-reached", level, highest))
    }
}
