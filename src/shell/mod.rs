//! What every program shares: dialogs, the hub, launching and quitting, profiles and settings.
//! Nothing here draws, and nothing here names a program.

pub mod address;
pub mod alarm;
pub mod calendar;
pub mod catalogue;
pub mod days;
pub mod dialog;
pub mod files;
pub mod hub;
mod keys;
pub mod language;
pub mod launch;
pub mod midnight;
pub mod opening;
mod panel;
pub mod pasted;
pub mod platform;
mod play_code;
pub mod profiles;
pub mod quit;
pub mod referee;
pub mod saving;
pub mod schedule;
pub mod screen;
pub mod settings;
pub mod site;
pub mod stack;
pub mod standing;
pub mod stats;
pub mod thanks;
pub mod transfer;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

use catalogue::Catalogue;

/// The shell, and the flow of every program. It opens the hub, unless it is given a
/// [`Request`](opening::Request). It also needs [`Saves`](crate::save::Saves) and a
/// [`Calendar`](calendar::Calendar).
pub fn plugin(catalogue: Catalogue) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(catalogue);
        app.add_plugins((schedule::plugin, stack::plugin, screen::plugin, opening::plugin));
        app.add_plugins((
            alarm::plugin,
            saving::plugin,
            quit::plugin,
            thanks::plugin,
            files::plugin,
        ));
        app.add_plugins((hub::plugin, play_code::plugin, profiles::plugin, stats::plugin));
        app.add_plugins((settings::plugin, keys::plugin, transfer::plugin, days::plugin));
        app.add_plugins((language::plugin, midnight::plugin));
        app.add_plugins(site::plugin);
        for program in catalogue.programs() {
            (program.flow)(app);
        }
    }
}

/// The flow with no window, for the terminal and for tests.
pub fn bare_app(catalogue: Catalogue) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, plugin(catalogue)));
    app
}
