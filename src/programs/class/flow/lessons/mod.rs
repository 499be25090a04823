//! A teacher's first screen, and what it opens.

pub mod menu;
pub mod plan;

use bevy::prelude::*;

pub use menu::start;

pub fn plugin(app: &mut App) {
    app.add_plugins(menu::plugin);
}
