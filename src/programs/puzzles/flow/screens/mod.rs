//! The dialogs of each state.

pub mod ending;
pub mod map;
pub mod meeting;
pub mod prompt;
pub mod today;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((map::plugin, meeting::plugin, prompt::plugin, ending::plugin));
}
