//! The pupil's side: joining, playing and handing in.

pub mod challenge;
pub mod device_results;
pub mod hand_in;
pub mod hand_in_now;
pub mod handout;
pub mod joining;
pub mod session;
pub mod unfinished;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        challenge::plugin,
        device_results::plugin,
        hand_in::plugin,
        hand_in_now::plugin,
        joining::plugin,
        session::plugin,
    ));
}
