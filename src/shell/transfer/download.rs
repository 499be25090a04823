//! A [`Download`] on the desktop, which asks where to write it.

use std::path::Path;

use bevy::prelude::*;

use crate::common::errors::LocalizedError;
use crate::common::text::{printable, trimmed};
use crate::common::words::t;
use crate::save::exchange::write_whole;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction, Tone};
use crate::shell::files::Download;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_observer(ask_for_path).add_systems(PreUpdate, write.in_set(FlowSystems::Act));
}

enum DownloadAction {
    Write(Download),
    /// The next two hold the path that was typed.
    Overwrite(Download, String),
    Rename(Download, String),
}

fn prompt(file: &Download, path: &str, problem: Option<String>) -> Dialog {
    let form = Form::of([Field::text(t!("file")).refusing(path, problem)]);
    let save = Choice::new(t!("download-save"), DownloadAction::Write(file.clone()));
    Dialog::prompt(t!("download-title"), form, save).on_escape(ShellAction::Close)
}

fn overwrite_question(file: &Download, path: &str) -> Dialog {
    let choices = [
        Choice::new(t!("replace"), DownloadAction::Overwrite(file.clone(), path.into())).yes(),
        Choice::new(t!("export-rename"), DownloadAction::Rename(file.clone(), path.into()))
            .no()
            .main(),
    ];
    Dialog::question(t!("export-question"), choices)
        .line(t!("download-taken", file = printable(path)))
        .on_escape(ShellAction::Close)
}

fn ask_for_path(file: On<Download>, mut dialogs: ResMut<Dialogs>) {
    let path = std::env::home_dir().unwrap_or_default().join(&file.name);
    dialogs.interrupt(prompt(&file, &path.display().to_string(), None));
}

fn write(reply: Res<CurrentReply>, mut dialogs: ResMut<Dialogs>) {
    let typed = trimmed(reply.value(0));
    let (file, path) = match reply.answer() {
        Some(DownloadAction::Write(file)) if Path::new(typed).is_file() => {
            return dialogs.interrupt(overwrite_question(file, typed));
        }
        Some(DownloadAction::Rename(file, path)) => {
            return dialogs.interrupt(prompt(file, path, None));
        }
        Some(DownloadAction::Write(file)) => (file, typed),
        Some(DownloadAction::Overwrite(file, path)) => (file, path.as_str()),
        None => return,
    };
    match write_whole(Path::new(path), &file.bytes) {
        Ok(()) => dialogs.notify(t!("download-saved"), Tone::Plain, printable(path)),
        Err(why) => {
            let clause = t!("export-failed", file = printable(path), cause = why.message());
            dialogs.interrupt(prompt(file, path, Some(t!("sentence", clause))));
        }
    }
}
