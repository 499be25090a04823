//! The "Who is playing?" dialog, where a tap on an avatar signs a player in.

use bevy::prelude::*;

use super::avatar::Avatar;
use super::forms::{Page, TurnTo};
use super::take_over::{Declined, sign_in};
use crate::common::words::t;
use crate::save::{Account, Profile, Saves};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (open, sign_in_chosen).in_set(FlowSystems::Act));
}

/// The answer that opens the "Who is playing?" dialog.
#[derive(Debug, Clone, Copy)]
pub struct SignIn {
    pub offers_guest: bool,
}

/// The avatar of each profile, in the order of the dialog's first choices.
pub struct Faces(pub Vec<Avatar>);

impl Body for Faces {
    fn lines(&self) -> Vec<String> {
        Vec::new()
    }
}

struct PlayAs(Account);

impl SignIn {
    pub fn dialog(self, saves: &Saves) -> Dialog {
        let profiles = &saves.save().profiles;
        let face = |Profile { account, .. }: &Profile| match account.password_hash {
            Some(_) => {
                Choice::new(account.name.clone(), TurnTo(Page::SignIn, account.name.clone()))
                    .staged()
            }
            None => Choice::new(account.name.clone(), PlayAs(account.clone())).staged(),
        };
        let make = Choice::new(t!("sign-in-make"), TurnTo(Page::Name, String::new()));
        let choices = match self.offers_guest {
            true => vec![make, Choice::new(t!("sign-in-guest"), Declined::AsGuest).main()],
            false => vec![make.main()],
        };
        Dialog::question(t!("who-is-playing"), choices)
            .line(t!("profiles-are-local"))
            .offering(profiles.iter().map(face))
            .body(Faces(Avatar::of_all(saves.save())))
            .on_escape(Declined::Cancelled)
    }
}

fn open(reply: Res<CurrentReply>, mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    if let Some(sign_in) = reply.answer::<SignIn>() {
        saves.reload();
        dialogs.interrupt(sign_in.dialog(&saves));
    }
}

fn sign_in_chosen(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(PlayAs(account)) = reply.answer() {
        sign_in(account.clone(), &mut commands, &mut saves, &mut dialogs);
    }
}
