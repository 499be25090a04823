//! What every program shares: dialogs, the hub, launching and quitting, profiles and settings.
//! Nothing here draws, and nothing here names a program.

pub mod camera;
pub mod catalogue;
pub mod clock;
pub mod dialog;
pub mod files;
pub mod hub;
pub mod launch;
mod panel;
pub mod platform;
pub mod profiles;
pub mod saving;
pub mod schedule;
pub mod screen;
pub mod settings;
pub mod transfer;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

use catalogue::Catalogue;

/// The shell, and the flow of every program. It opens the hub, unless it is given an
/// [`OpenRequest`](launch::opening::OpenRequest). It also needs [`Saves`](crate::save::Saves) and a
/// [`Calendar`](clock::calendar::Calendar).
pub fn plugin(catalogue: Catalogue) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(catalogue);
        app.add_plugins((
            schedule::plugin,
            screen::plugin,
            saving::plugin,
            files::plugin,
            camera::plugin,
            profiles::plugin,
            transfer::plugin,
            launch::plugin,
            hub::plugin,
            settings::plugin,
            clock::plugin,
            dialog::stack::plugin,
        ));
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
