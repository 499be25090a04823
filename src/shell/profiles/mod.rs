//! Profiles: choosing one, making one, and what can be done with one's own.

mod avatar;
mod choose;
mod forms;
mod manage;
mod take_over;

use bevy::prelude::*;

pub use avatar::{Avatar, COLOURS, FACES};
pub use choose::{Faces, SignIn};
pub use take_over::Declined;

pub fn plugin(app: &mut App) {
    app.add_plugins((choose::plugin, forms::plugin, take_over::plugin, manage::plugin));
}
