//! The stage: what Bevy draws behind the dialogs. It is all shapes, each listed in a [`Scene`].

mod backdrop;
mod caption;
pub mod character;
mod confetti;
mod grid;
mod host;
mod mascot;
pub mod render;
mod scene;
mod shape;
mod tween;

use bevy::prelude::*;

pub use backdrop::Spotlight;
pub use caption::Caption;
pub use grid::{Grid, GridRules};
pub use host::{Character, Host};
pub use scene::{ProgramScene, ProgramShape, Scene, add_stage};
pub use shape::Shape;
pub use tween::{AnimationClock, Tween};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        host::plugin,
        scene::plugin,
        caption::plugin,
        confetti::plugin,
    ));
}
