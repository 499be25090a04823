//! A teacher sets up, collects and discusses. A pupil joins, plays and hands in.

pub mod board;
pub mod lessons;
mod opening;
pub mod paper;
mod phrases;
pub mod pupil;
pub mod questions;
pub mod reading;
pub mod ready;
pub mod saved;
pub mod set_up;
pub mod states;
pub mod term;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        states::plugin,
        opening::plugin,
        lessons::plugin,
        set_up::plugin,
        paper::plugin,
        board::plugin,
        term::plugin,
        pupil::plugin,
    ));
}
