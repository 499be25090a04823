//! One flow for every host: the map, a puzzle's turns, and how it ends.

pub mod answers;
mod causes;
pub mod ending;
pub mod map;
mod meeting;
pub mod opening;
pub mod phrases;
pub mod prompt;
pub mod referee;
pub mod running;
pub mod saved;
mod set_game;
pub mod standing;
pub mod states;
mod today;
mod turns;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, opening::plugin, map::plugin, meeting::plugin));
    app.add_plugins((turns::plugin, prompt::plugin, ending::plugin, set_game::plugin));
}
