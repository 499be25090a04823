//! Play a code: takes a game code, or a pasted link.

use bevy::prelude::*;

use super::catalogue::{Catalogue, Entry, Shelf};
use super::dialog::{Choice, Dialog, Field, Form, Shared};
use super::launch::{Launch, Start};
use super::opening::Request;
use super::panel::Panel;
use super::schedule::FlowSystems;
use super::stack::{CurrentReply, Dialogs, chose};
use crate::common::causes::Cause;
use crate::common::code::GameCode;
use crate::common::text::{quoted, trimmed};
use crate::common::words::{sentence, t};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (ask_for_code.run_if(chose(Panel::PlayCode)), open_code).in_set(FlowSystems::Act),
    );
}

/// What a bare code is played as.
struct PlayAs(Entry);

fn prompt(catalogue: Catalogue, text: &str, problem: Option<String>) -> Dialog {
    let is_other = |entry: &Entry| entry.shelf == Shelf::Guessing && entry.takes_code();
    let as_other = |entry: Entry| {
        Choice::new(t!("play-code-as", title = (entry.title)()), PlayAs(entry)).aside()
    };
    let field = Field::text(t!("play-code-field")).refusing(text, problem);
    let lead = catalogue.lead();
    Dialog::prompt(t!("play-code"), Form::of([field]), Choice::new(t!("play"), PlayAs(lead)))
        .line(t!("play-code-line", title = (lead.title)()))
        .offering(catalogue.entries().into_iter().filter(is_other).map(as_other))
        .on_escape(Shared::Close)
}

fn ask_for_code(catalogue: Res<Catalogue>, mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(prompt(*catalogue, "", None));
}

fn open_code(
    mut commands: Commands,
    (reply, catalogue): (Res<CurrentReply>, Res<Catalogue>),
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(&PlayAs(entry)) = reply.answer() else { return };
    match read(reply.value(0), entry, *catalogue) {
        Ok(launch) => commands.insert_resource(Request::Program(launch)),
        Err(why) => dialogs.interrupt(prompt(*catalogue, reply.value(0), Some(sentence(&why)))),
    }
}

fn read(text: &str, entry: Entry, catalogue: Catalogue) -> Result<Launch, String> {
    // A link may come at the end of a shared text.
    let last_word = trimmed(text).rsplit(' ').next().unwrap_or_default();
    if let Request::Program(launch) = Request::for_link(last_word, catalogue) {
        Ok(launch)
    } else if text.contains("://") {
        Err(t!("play-code-dead-link", link = quoted(text)))
    } else {
        Ok(Launch { entry, start: Start::code(GameCode::new(text).map_err(|why| why.clause())?) })
    }
}
