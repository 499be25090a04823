//! The stage: entities made of simple shapes, behind the dialogs.

mod backdrop;
mod caption;
mod confetti;
mod grid;
mod host;
mod motion;
pub mod render;
mod scene;
mod shape;

use bevy::prelude::*;

pub use caption::Caption;
pub use grid::Grid;
pub use host::Cue;
pub use motion::{Clock, Eased};
pub use scene::Scene;
pub use shape::{Depth, Shape};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        motion::plugin,
        backdrop::plugin,
        host::plugin,
        scene::plugin,
        caption::plugin,
        confetti::plugin,
    ));
}
