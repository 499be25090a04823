//! The order of a window's work, after the flow has had its turn.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (StageSystems::Reset, StageSystems::Direct, StageSystems::Move).chain(),
    );
    app.configure_sets(EguiPrimaryContextPass, (Pass::Prepare, Pass::Stage, Pass::Dialog).chain());
}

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

/// The steps of one egui pass, from the back to the front.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum Pass {
    Prepare,
    Stage,
    Dialog,
}
