//! Export and import on the desktop, which asks for a path.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::answers::{FILE_NAME, Transfer};
use super::{export, import, path_prompt};
use crate::common::errors::AnyError;
use crate::common::words::t;
use crate::save::{Saves, Scope, exchange};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (ask_for_path, use_path).in_set(FlowSystems::Act));
}

enum PathAnswer {
    Use(Transfer),
    /// Exports over the file that is at this path.
    Overwrite(Scope, PathBuf),
}

fn prompt(transfer: Transfer, path: &Path, problem: Option<AnyError>) -> Dialog {
    let (title, verb, effect) = match transfer {
        Transfer::Export(_) => (t!("export-title"), t!("export"), t!("export-line")),
        Transfer::Import => (t!("import-title"), t!("import"), t!("import-line")),
    };
    path_prompt::ask(title, Choice::new(verb, PathAnswer::Use(transfer)), path, problem)
        .line(effect)
}

fn ask_for_path(reply: Res<CurrentReply>, mut dialogs: ResMut<Dialogs>) {
    if let Some(&transfer) = reply.answer() {
        dialogs.interrupt(prompt(transfer, &path_prompt::in_home_folder(FILE_NAME), None));
    }
}

/// Returns the notice that says what was written.
fn write(saves: &Saves, scope: Scope, path: &Path) -> Result<Dialog, AnyError> {
    let exported = saves.export(scope)?;
    let old = exchange::export(&exported, path, saves.schema())?;
    let kept = old.map(|old| t!("export-kept-old", file = path_prompt::shown(&old)));
    Ok(export::done_notice(&exported, path_prompt::shown(path)).lines(kept))
}

fn use_path(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let (transfer, path) = match reply.answer() {
        Some(PathAnswer::Use(transfer)) => (*transfer, path_prompt::read(reply.value(0))),
        Some(PathAnswer::Overwrite(scope, path)) => (Transfer::Export(*scope), path.clone()),
        None => return,
    };
    let is_confirmed = matches!(reply.answer(), Some(PathAnswer::Overwrite(..)));
    saves.reload();
    let holds_save = || path.is_file() && exchange::open(&path, saves.schema()).is_ok();
    let done = match transfer {
        Transfer::Export(scope) if !is_confirmed && holds_save() => {
            let line = t!("export-taken", file = path_prompt::shown(&path));
            let overwrite = PathAnswer::Overwrite(scope, path);
            return dialogs.interrupt(path_prompt::overwrite_question(line, overwrite, transfer));
        }
        Transfer::Export(scope) => write(&saves, scope, &path).map(|done| dialogs.interrupt(done)),
        Transfer::Import => exchange::open(&path, saves.schema())
            .map(|new| import::offer(new, &mut commands, &mut saves, &mut dialogs))
            .map_err(AnyError::from),
    };
    if let Err(why) = done {
        dialogs.interrupt(prompt(transfer, &path, Some(why)));
    }
}
