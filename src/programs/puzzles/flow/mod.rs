//! One flow for every host: the map, a puzzle's turns, and how it ends.

pub mod answers;
pub mod assignment;
pub mod climb;
pub mod help;
pub mod maker;
pub mod marking;
pub mod opening;
pub mod picker;
pub mod running;
pub mod saving;
pub mod screens;
pub mod start;
pub mod states;
pub mod summary;
mod turns;
pub mod words;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        states::plugin,
        opening::plugin,
        turns::plugin,
        marking::plugin,
        assignment::assigned::plugin,
        picker::picking::plugin,
        screens::plugin,
        help::plugin,
        climb::plugin,
        maker::plugin,
    ));
}
