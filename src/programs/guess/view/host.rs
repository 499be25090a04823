//! In a mode that has levels, the host is the sly mascot on every screen.

use bevy::prelude::*;

use crate::programs::guess::flow::running::RunningGame;
use crate::window::schedule::StageSystems;
use crate::window::stage::{Character, Host};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        choose_character.run_if(resource_exists::<RunningGame>).in_set(StageSystems::Direct),
    );
}

fn choose_character(game: Res<RunningGame>, mut host: ResMut<Host>) {
    if game.level().is_some() {
        host.character = Character::SlyMascot;
    }
}
