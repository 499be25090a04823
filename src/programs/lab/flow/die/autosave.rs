//! Keeps the throws that were tapped or typed in the save. A file is not kept.

use bevy::prelude::*;

use super::bench::{Act, Bench, SCREEN, Trial};
use crate::programs::lab::section::DieThrows;
use crate::save::Saves;
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), load_throws);
    app.add_systems(
        PreUpdate,
        (
            load_throws.run_if(is_acting).in_set(FlowSystems::Interrupt),
            save_throws.run_if(resource_changed::<Bench>).in_set(FlowSystems::Save),
        )
            .run_if(in_state(SCREEN)),
    );
}

fn is_acting(reply: Res<CurrentReply>) -> bool {
    reply.answer::<Act>().is_some()
}

/// Loads the saved throws. Also runs before each tap, so that it adds to another window's taps.
fn load_throws(mut saves: ResMut<Saves>, mut bench: ResMut<Bench>) {
    saves.reload();
    if saves.save().get::<DieThrows>().die != bench.saved {
        bench.follow(saves.save().get::<DieThrows>().die.clone());
    }
}

fn save_throws(mut saves: ResMut<Saves>, mut bench: ResMut<Bench>) {
    let Trial::ByHand(by_hand) = &bench.trial else { return };
    let die = by_hand.to_saved();
    if die != bench.saved {
        saves.change(|save| save.get_mut::<DieThrows>().die.clone_from(&die));
        bench.saved = die;
    }
}
