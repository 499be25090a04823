//! The guessing game's states, and the systems that publish its dialogs.

mod assigned;
mod opening;
mod paper;
pub mod phrases;
pub mod play;
pub mod referee;
pub mod report;
pub mod review;
pub mod running;
pub mod saving;
pub mod states;
pub mod stats;
pub mod teaching;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        states::plugin,
        running::plugin,
        opening::plugin,
        assigned::plugin,
        play::plugin,
        saving::plugin,
        teaching::plugin,
        report::plugin,
    ));
}
