//! Feeds egui its input so that no key is lost, none repeats, none presses the wrong dialog, and
//! an idle app can sleep.

mod guard;
mod keyboard;
mod mode;
mod pacing;
pub mod thumbs;

use bevy::prelude::*;

pub use mode::InputMode;

pub fn plugin(app: &mut App) {
    app.add_plugins((keyboard::plugin, pacing::plugin, mode::plugin));
}
