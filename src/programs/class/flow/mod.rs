//! A teacher sets up, collects and discusses. A pupil joins, plays and hands in.

pub mod board;
mod challenge;
mod collecting;
pub mod device_results;
mod hand_in;
pub mod handout;
pub mod joining;
pub mod lessons;
mod opening;
mod phrases;
pub mod qr;
pub mod reading;
mod ready;
pub mod review;
mod saved;
pub mod set_up;
mod sitting;
mod sorting;
pub mod standings;
pub mod states;
mod tools;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, opening::plugin, lessons::plugin, set_up::plugin));
    app.add_plugins((board::plugin, collecting::plugin, tools::plugin, review::plugin));
    app.add_plugins((joining::plugin, sitting::plugin, hand_in::plugin, challenge::plugin));
    app.add_plugins(device_results::plugin);
}
