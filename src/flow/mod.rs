//! Where play stands and what is said, as Bevy states and systems. Nothing here draws.

pub mod account;
pub mod alarm;
pub mod calendar;
pub mod catalogue;
pub mod connect_three;
pub mod count_it;
pub mod dialog;
pub mod guess;
pub mod hub;
mod keys;
pub mod lab;
pub mod launch;
mod play_code;
pub mod quit;
pub mod screen;
pub mod settings;
pub mod stack;
pub mod stats;
pub mod test_run;
pub mod time_out;
pub mod transfer;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

use launch::Launch;

/// The steps of a frame. They run before Bevy's state transition, so that a reply to one dialog
/// brings up the next in the same frame.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum FlowSystems {
    /// Takes the front end's reply.
    Listen,
    /// Handles what every program shares: Cancel, and leaving.
    Interrupt,
    /// Lets the running program act.
    Act,
    /// Saves what changed.
    Keep,
}

/// The whole flow. It opens what the launch names, or else the hub. The app must also be given
/// a [`Saves`](crate::save::Saves) and a [`Calendar`](calendar::Calendar).
pub fn plugin(launch: Option<Launch>) -> impl Plugin {
    move |app: &mut App| {
        app.configure_sets(
            PreUpdate,
            (FlowSystems::Listen, FlowSystems::Interrupt, FlowSystems::Act, FlowSystems::Keep)
                .chain(),
        );
        app.insert_resource(screen::Requested::from(launch.clone()));
        app.add_plugins((stack::plugin, screen::plugin, quit::plugin, hub::plugin));
        app.add_plugins((play_code::plugin, account::plugin, stats::plugin, transfer::plugin));
        app.add_plugins((settings::plugin, keys::plugin));
        app.add_plugins((guess::plugin, time_out::plugin, connect_three::plugin));
        app.add_plugins((alarm::plugin, count_it::plugin, lab::plugin));
    }
}

/// The flow with no window, for the terminal and for tests.
pub fn bare_app(launch: Option<Launch>) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, plugin(launch)));
    app
}
