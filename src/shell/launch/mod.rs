//! Opens a program from the hub, an address or a pasted text, and leaves it again.

pub mod address;
pub mod conflict;
pub mod error;
mod game;
pub mod opening;
pub mod pasted;
pub mod play_code;
pub mod quit;
pub mod thanks;

use bevy::prelude::*;

pub use game::Launch;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        opening::plugin,
        conflict::plugin,
        play_code::plugin,
        quit::plugin,
        thanks::plugin,
    ));
}
