//! From the start screen and the story, through a round, to the high scores.

mod ending;
pub mod round;
pub mod scene;
pub mod scores;
mod start;
mod states;

use bevy::prelude::*;

pub use states::SCREEN;

pub fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, start::plugin, round::plugin, ending::plugin, scores::plugin));
}
