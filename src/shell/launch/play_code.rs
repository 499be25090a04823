//! Play a code: takes a game code, or whatever was shared.

use bevy::prelude::*;

use super::opening::OpenRequest;
use super::pasted;
use crate::common::words::t;
use crate::shell::catalogue::start::Parameter;
use crate::shell::catalogue::{Catalogue, Entry, HubSection};
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction};
use crate::shell::panel::Panel;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (ask_for_code.run_if(chose(Panel::PlayCode)), open_code).in_set(FlowSystems::Act),
    );
}

/// What a bare code is played as.
struct PlayAs(Entry);

/// Takes the text for a code, however much it looks like an address.
struct PlayAnyway;

fn prompt(catalogue: Catalogue, text: &str, problem: Option<String>) -> Dialog {
    let is_other =
        |entry: &Entry| entry.section == HubSection::Guessing && entry.takes(Parameter::Code);
    let as_other = |entry: Entry| {
        Choice::new(t!("play-code-as", title = (entry.title)()), PlayAs(entry)).aside()
    };
    let field = Field::text(t!("play-code-field")).refusing(text, problem);
    let lead = catalogue.lead();
    Dialog::prompt(t!("play-code"), Form::of([field]), Choice::new(t!("play"), PlayAs(lead)))
        .line(t!("play-code-line", title = (lead.title)()))
        .offering(catalogue.entries().into_iter().filter(is_other).map(as_other))
        .on_escape(ShellAction::Close)
}

fn ask_for_code(catalogue: Res<Catalogue>, mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(prompt(*catalogue, "", None));
}

fn open_code(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    catalogue: Res<Catalogue>,
    mut dialogs: ResMut<Dialogs>,
) {
    let text = reply.value(0);
    let lead = || catalogue.lead();
    let launch = match reply.answer() {
        Some(&PlayAs(entry)) => pasted::read(text, entry, *catalogue),
        None if reply.answer::<PlayAnyway>().is_some() => pasted::as_code(text, lead()),
        None => return,
    };
    match launch {
        Ok(launch) => commands.insert_resource(OpenRequest::Program(launch)),
        Err(why) => {
            let anyway = Choice::new(t!("play-code-as", title = (lead().title)()), PlayAnyway);
            let anyway = pasted::as_code(text, lead()).map(|_| anyway.words(&["anyway"]).aside());
            dialogs.interrupt(prompt(*catalogue, text, Some(why.sentence())).offering(anyway.ok()));
        }
    }
}
