//! Climb: the mountain, the deal of each next puzzle, and what a puzzle does to the step. The puzzle
//! itself is played as any other is.

pub mod dealing;
pub mod mountain;
mod opening;
pub mod saving;
pub mod screens;
pub mod status;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((dealing::plugin, mountain::plugin, opening::plugin));
}
