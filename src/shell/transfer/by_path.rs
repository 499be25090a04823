//! Export and import on the desktop, which asks for a path.

use std::path::Path;

use bevy::prelude::*;

use super::answers::{FILE_NAME, Transfer};
use super::{export, import};
use crate::common::errors::LocalizedError;
use crate::common::text::{printable, trimmed};
use crate::common::words::t;
use crate::save::{Saves, Scope, exchange};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (ask_for_path, use_path).in_set(FlowSystems::Act));
}

enum PathAnswer {
    Use(Transfer),
    /// Exports over the file that is at this path.
    Overwrite(Scope, String),
}

fn prompt(transfer: Transfer, path: &str, problem: Option<String>) -> Dialog {
    let (title, verb, effect) = match transfer {
        Transfer::Export(_) => (t!("export-title"), t!("export"), t!("export-line")),
        Transfer::Import => (t!("import-title"), t!("import"), t!("import-line")),
    };
    let form = Form::of([Field::text(t!("file")).refusing(path, problem)]);
    Dialog::prompt(title, form, Choice::new(verb, PathAnswer::Use(transfer)))
        .line(effect)
        .on_escape(ShellAction::Close)
}

fn overwrite_question(scope: Scope, path: &str) -> Dialog {
    let choices = [
        Choice::new(t!("replace"), PathAnswer::Overwrite(scope, path.into())).yes(),
        Choice::new(t!("export-rename"), Transfer::Export(scope)).no().main(),
    ];
    Dialog::question(t!("export-question"), choices)
        .line(t!("export-taken", file = printable(path)))
        .on_escape(ShellAction::Close)
}

fn ask_for_path(reply: Res<CurrentReply>, mut dialogs: ResMut<Dialogs>) {
    if let Some(&transfer) = reply.answer() {
        let path = std::env::home_dir().unwrap_or_default().join(FILE_NAME);
        dialogs.interrupt(prompt(transfer, &path.display().to_string(), None));
    }
}

/// Returns the notice that says what was written. An error is a clause.
fn write(saves: &Saves, scope: Scope, path: &Path) -> Result<Dialog, String> {
    let shown = |path: &Path| printable(&path.display().to_string());
    let exported = saves.export(scope).map_err(|why| why.message())?;
    let old = exchange::export(&exported, path)?;
    let kept = old.map(|old| t!("export-kept-old", file = shown(&old)));
    Ok(export::done_notice(&exported, shown(path)).lines(kept))
}

fn use_path(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let (transfer, typed) = match reply.answer() {
        Some(PathAnswer::Use(transfer)) => (*transfer, reply.value(0)),
        Some(PathAnswer::Overwrite(scope, typed)) => (Transfer::Export(*scope), typed.as_str()),
        None => return,
    };
    let path = Path::new(trimmed(typed));
    let is_confirmed = matches!(reply.answer(), Some(PathAnswer::Overwrite(..)));
    saves.reload();
    let done = match transfer {
        Transfer::Export(scope)
            if !is_confirmed && path.is_file() && exchange::open(path).is_ok() =>
        {
            return dialogs.interrupt(overwrite_question(scope, typed));
        }
        Transfer::Export(scope) => write(&saves, scope, path).map(|done| dialogs.interrupt(done)),
        Transfer::Import => exchange::open(path)
            .map(|new| import::offer(new, &mut commands, &mut saves, &mut dialogs)),
    };
    if let Err(why) = done {
        // Not `sentence`, whose capital would change the file's name.
        dialogs.interrupt(prompt(transfer, typed, Some(t!("sentence", clause = printable(&why)))));
    }
}
