//! Profiles: the ways in, and what can be done with one's own.

mod look;
mod manage;
mod sign_in;

use bevy::prelude::*;

pub use look::{COLOURS, FACES, Look};
pub use sign_in::{Declined, SignIn};

pub fn plugin(app: &mut App) {
    app.add_plugins((sign_in::plugin, manage::plugin));
}
