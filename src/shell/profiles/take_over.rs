//! The first profile on a device is offered what the guest has played, until it answers.

use bevy::prelude::*;

use crate::common::words::t;
use crate::save::{Account, Save, Saves};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::saving::PlayerChanged;
use crate::shell::schedule::FlowSystems;

/// In a player's `told`: they have answered the offer.
const ANSWERED: &str = "take-over";

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_answer.in_set(FlowSystems::Act));
}

/// The answers that leave the sign-in dialogs with nobody signed in.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Declined {
    AsGuest,
    Cancelled,
}

struct TakeOver {
    account: Account,
    was_the_guest: bool,
}

fn is_offered_to(account: &Account, save: &Save) -> bool {
    save.profiles.first().is_some_and(|first| {
        first.account == *account
            && !first.player.has_played()
            && !first.player.told.contains(ANSWERED)
            && save.guest.has_played()
    })
}

/// Signs an account in, after the offer if there is one to make.
pub fn sign_in(
    account: Account,
    commands: &mut Commands,
    saves: &mut Saves,
    dialogs: &mut Dialogs,
) {
    if !is_offered_to(&account, saves.save()) {
        saves.sign_in(Some(&account));
        return commands.trigger(PlayerChanged);
    }
    let answer = |was_the_guest| TakeOver { account: account.clone(), was_the_guest };
    let choices = [
        Choice::new(t!("take-over-no"), answer(false)).no(),
        Choice::new(t!("take-over-yes"), answer(true)).yes().main(),
    ];
    dialogs.interrupt(
        Dialog::question(t!("take-over"), choices)
            .line(t!("take-over-line"))
            .on_escape(Declined::Cancelled),
    );
}

fn take_answer(mut commands: Commands, reply: Res<CurrentReply>, mut saves: ResMut<Saves>) {
    let Some(TakeOver { account, was_the_guest }) = reply.answer() else { return };
    saves.change(|save| {
        // Another window may have answered, or played, since the offer was made.
        if is_offered_to(account, save) {
            let own = &mut save.profiles[0].player;
            if *was_the_guest {
                std::mem::swap(own, &mut save.guest);
            }
            own.told.insert(ANSWERED.into());
        }
    });
    saves.sign_in(Some(account));
    commands.trigger(PlayerChanged);
}
