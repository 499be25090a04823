//! The first profile on a device is offered what the guest has played.

use bevy::prelude::*;

use crate::common::words::t;
use crate::save::Saves;
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::saving::PlayerChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::stack::{CurrentReply, Dialogs};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_answer.in_set(FlowSystems::Act));
}

enum TakeOver {
    Yes(String),
    No(String),
}

pub fn sign_in(name: String, commands: &mut Commands, saves: &mut Saves) {
    saves.sign_in(Some(name));
    commands.trigger(PlayerChanged);
}

/// Signs a new profile in, after the offer if there is one to make.
pub fn welcome(name: String, commands: &mut Commands, saves: &mut Saves, dialogs: &mut Dialogs) {
    if saves.save().profiles.len() > 1 || !saves.save().guest.has_played() {
        return sign_in(name, commands, saves);
    }
    let choices = [
        Choice::new(t!("take-over-no"), TakeOver::No(name.clone())).no(),
        Choice::new(t!("take-over-yes"), TakeOver::Yes(name.clone())).yes().main(),
    ];
    dialogs.interrupt(
        Dialog::question(t!("take-over"), choices)
            .line(t!("take-over-line"))
            .on_escape(TakeOver::No(name)),
    );
}

fn take_answer(mut commands: Commands, reply: Res<CurrentReply>, mut saves: ResMut<Saves>) {
    let Some(answer @ (TakeOver::Yes(name) | TakeOver::No(name))) = reply.answer() else { return };
    if let TakeOver::Yes(_) = answer {
        saves.change(|save| {
            if let Some(own) = save.profiles.iter_mut().find(|own| own.account.name == *name) {
                std::mem::swap(&mut own.player, &mut save.guest);
            }
        });
    }
    sign_in(name.clone(), &mut commands, &mut saves);
}
