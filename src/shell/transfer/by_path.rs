//! Export and import on the desktop, which asks for a path.

use std::path::Path;

use bevy::prelude::*;

use super::outcome::{FILE_NAME, Transfer, announce_import};
use crate::common::text::{printable, trimmed};
use crate::common::words::t;
use crate::save::{Saves, exchange};
use crate::shell::dialog::{Choice, Dialog, Field, Form, Shared, Tone};
use crate::shell::schedule::FlowSystems;
use crate::shell::stack::{CurrentReply, Dialogs};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (ask_for_path, use_path).in_set(FlowSystems::Act));
}

struct UsePath(Transfer);

fn prompt(transfer: Transfer, path: &str, problem: Option<String>) -> Dialog {
    let (title, verb, effect) = match transfer {
        Transfer::Export => (t!("export-title"), t!("export"), t!("export-line")),
        Transfer::Import => (t!("import-title"), t!("import"), t!("import-line")),
    };
    let form = Form::of([Field::text(t!("file")).refusing(path, problem)]);
    Dialog::prompt(title, form, Choice::new(verb, UsePath(transfer)))
        .line(effect)
        .on_escape(Shared::Close)
}

fn ask_for_path(reply: Res<CurrentReply>, mut dialogs: ResMut<Dialogs>) {
    if let Some(&transfer) = reply.answer() {
        let path = std::env::home_dir().unwrap_or_default().join(FILE_NAME);
        dialogs.interrupt(prompt(transfer, &path.display().to_string(), None));
    }
}

fn use_path(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    (mut saves, mut dialogs): (ResMut<Saves>, ResMut<Dialogs>),
) {
    let Some(&UsePath(transfer)) = reply.answer() else { return };
    let (typed, path) = (reply.value(0), Path::new(trimmed(reply.value(0))));
    let done = match transfer {
        Transfer::Export => exchange::export(&saves, path)
            .map(|()| dialogs.notify(t!("exported"), Tone::Plain, printable(typed))),
        Transfer::Import => exchange::import(&mut saves, path)
            .map(|()| announce_import(&mut commands, &mut dialogs)),
    };
    if let Err(why) = done {
        // Not `sentence`, whose capital would change the file's name.
        dialogs.interrupt(prompt(transfer, typed, Some(t!("sentence", clause = printable(&why)))));
    }
}
