//! The host of a mode with levels is a sly one, from its rules to its report.

use bevy::prelude::*;

use crate::programs::guess::flow::running::RunningGame;
use crate::window::schedule::StageSystems;
use crate::window::stage::Cue;

pub fn plugin(app: &mut App) {
    let dress = |game: Res<RunningGame>, mut cue: ResMut<Cue>| cue.is_sly = game.level().is_some();
    app.add_systems(
        Update,
        dress.run_if(resource_exists::<RunningGame>).in_set(StageSystems::Direct),
    );
}
