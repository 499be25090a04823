//! Challenge a friend: a finished game becomes a link, whichever program it was played in.

use bevy::prelude::*;

use super::hand_in::{Links, SendOn};
use super::joining::name_field;
use super::reading::CHALLENGE;
use super::saved;
use crate::common::causes::Cause;
use crate::common::words::t;
use crate::programs::class::rules::record::{Record, read_name};
use crate::save::Saves;
use crate::shell::dialog::{Choice, Dialog, Shared};
use crate::shell::referee::Challenge;
use crate::shell::schedule::FlowSystems;
use crate::shell::stack::{CurrentReply, Dialogs};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (ask_for_name, make_link).in_set(FlowSystems::Act));
}

struct Signed(Challenge);

fn prompt(challenge: &Challenge, name: &str, problem: Option<String>) -> Dialog {
    let next = Choice::new(t!("next"), Signed(challenge.clone()));
    Dialog::prompt(t!("challenge-a-friend"), name_field(name, problem), next)
        .line(t!("class-challenge-line"))
        .on_escape(Shared::Close)
}

fn ask_for_name(reply: Res<CurrentReply>, saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    if let Some(challenge) = reply.answer() {
        let name = saves.profile().map_or("", |profile| &profile.account.name);
        dialogs.interrupt(prompt(challenge, name, None));
    }
}

fn make_link(
    (reply, links): (Res<CurrentReply>, Links),
    (mut saves, mut dialogs): (ResMut<Saves>, ResMut<Dialogs>),
) {
    let record = match (reply.answer(), reply.answer()) {
        (Some(Signed(challenge)), _) => match read_name(reply.value(0)) {
            Ok(name) => Record { game: challenge.0.clone(), name, rounds: challenge.1.clone() },
            Err(why) => {
                return dialogs.interrupt(prompt(challenge, reply.value(0), Some(why.sentence())));
            }
        },
        (_, Some(SendOn(record))) => record.clone(),
        (None, None) => return,
    };
    // So that the friend's answer finds this game to stand beside.
    saved::keep_sitting(&mut saves, &record, &record);
    dialogs.interrupt(
        links
            .handout(t!("class-send"), CHALLENGE, &record)
            .line(t!("class-send-line"))
            .on_escape(Shared::Close),
    );
}
