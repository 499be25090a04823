//! A teacher's classes: their lists, and their terms.

pub mod class_lists;
mod printing;
pub mod screen;
pub mod table;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((class_lists::plugin, screen::plugin));
}
