//! What is said after a match or a game, and what can be shared of it.

pub mod body;
pub mod daily;
pub mod dialogs;
pub mod share;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(dialogs::plugin);
}
