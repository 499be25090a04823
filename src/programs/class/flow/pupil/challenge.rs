//! Challenge a friend: a finished game becomes a link, whichever program it was played in.

use bevy::prelude::*;

use super::handout::{Links, SendOn};
use super::joining::name_field;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::class::flow::saved;
use crate::programs::class::rules::formats::record::Record;
use crate::programs::class::rules::name::read_name;
use crate::save::Saves;
use crate::shell::catalogue::referee::Challenge;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, Form, Recipient, ShellAction};
use crate::shell::platform::{Glyphs, system_rng};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (ask_for_name, make_link).in_set(FlowSystems::Act));
}

struct NamedChallenge(Challenge);

fn prompt(challenge: &Challenge, form: Form) -> Dialog {
    let next = Choice::new(t!("next"), NamedChallenge(challenge.clone()));
    Dialog::prompt(t!("challenge-a-friend"), form.labelled(), next)
        .line(t!("class-challenge-line"))
        .on_escape(ShellAction::Close)
}

fn ask_for_name(
    reply: Res<CurrentReply>,
    saves: Res<Saves>,
    glyphs: Option<Res<Glyphs>>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(challenge) = reply.answer() {
        let name = saves.profile().map_or("", |profile| &profile.account.name);
        dialogs.interrupt(prompt(challenge, name_field(name, None, glyphs.as_deref())));
    }
}

/// A game that is sent to a second friend is still one result.
fn record_of(Challenge(game, rounds): &Challenge, name: String, saves: &Saves) -> Record {
    let sent =
        saved::sessions(saves, game).find(|held| held.name == name && held.rounds == *rounds);
    sent.unwrap_or_else(|| Record::new(game.clone(), name, rounds.clone(), &mut system_rng()))
}

fn make_link(
    reply: Res<CurrentReply>,
    links: Links,
    glyphs: Option<Res<Glyphs>>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let record = match (reply.answer(), reply.answer()) {
        (Some(NamedChallenge(challenge)), _) => match read_name(reply.value(0)) {
            Ok(name) => record_of(challenge, name, &saves),
            Err(why) => {
                let form = name_field(reply.value(0), Some(why.sentence()), glyphs.as_deref());
                return dialogs.interrupt(prompt(challenge, form));
            }
        },
        (_, Some(SendOn(record))) => record.clone(),
        (None, None) => return,
    };
    // Save this game, so that the friend's reply can be compared with it.
    saved::save_session(&mut saves, &record, &record);
    let handout = links.handout(&record, Recipient::Friend);
    let dialog = handout.dialog(t!("send-title"), Vec::new(), Recipient::Friend);
    dialogs.interrupt(dialog.on_escape(ShellAction::Close));
}
