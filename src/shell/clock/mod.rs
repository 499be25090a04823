//! The date, and waking at a set time.

pub mod alarm;
pub mod calendar;
pub mod midnight;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(alarm::plugin);
}
