//! The stage: entities made of simple shapes, behind the dialogs.

mod backdrop;
mod caption;
mod confetti;
mod host;
mod motion;
pub mod render;
mod shape;

use bevy::prelude::*;

pub use caption::Caption;
pub use host::Cue;
pub use motion::{Blend, Clock, Eased};
pub use shape::{Depth, Shape};

/// The steps of the stage's frame.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum StageSystems {
    /// Sets what holds unless a program says otherwise.
    Reset,
    /// Each program says where its things belong.
    Direct,
    /// Things move toward their places.
    Move,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (StageSystems::Reset, StageSystems::Direct, StageSystems::Move).chain(),
    );
    app.add_plugins((
        motion::plugin,
        backdrop::plugin,
        host::plugin,
        caption::plugin,
        confetti::plugin,
    ));
}
