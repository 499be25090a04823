//! One flow for every host: the map, a puzzle's turns, and how it ends.

pub mod answers;
mod assigned;
pub mod climb;
pub mod days;
pub mod errors;
pub mod facts;
pub mod help;
pub mod hub_status;
pub mod maker;
pub mod marking;
pub mod opening;
pub mod phrases;
pub mod recipe_errors;
pub mod referee;
pub mod running;
pub mod saved;
pub mod screens;
pub mod start;
pub mod states;
pub mod stats;
mod turns;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        states::plugin,
        opening::plugin,
        turns::plugin,
        marking::plugin,
        assigned::plugin,
        screens::plugin,
        help::plugin,
        climb::plugin,
        maker::plugin,
    ));
}
