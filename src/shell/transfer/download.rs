//! A [`Download`] on the desktop, which asks where to write it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::path_prompt;
use crate::common::errors::AnyError;
use crate::common::words::t;
use crate::save::exchange::{ExchangeError, write_atomically};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, ShellAction};
use crate::shell::files::{Download, Print};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_observer(ask_for_path).add_systems(PreUpdate, write.in_set(FlowSystems::Act));
    app.add_observer(|print: On<Print>, mut commands: Commands| {
        commands.trigger(print.to_download())
    });
}

enum DownloadAction {
    Write(Download),
    Overwrite(Download, PathBuf),
    Rename(Download, PathBuf),
}

fn prompt(file: &Download, path: &Path, problem: Option<AnyError>) -> Dialog {
    let save = Choice::new(t!("download-save"), DownloadAction::Write(file.clone()));
    path_prompt::ask(t!("download-title"), save, path, problem)
}

fn ask_for_path(file: On<Download>, mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(prompt(&file, &path_prompt::in_home_folder(&file.name), None));
}

fn saved_notice(file: &Download, path: &Path) -> Dialog {
    let how_to_print = file.name.ends_with(Print::EXTENSION).then(|| t!("paper-open-file"));
    let notice = Dialog::closing(t!("download-saved"), ShellAction::Close);
    notice.line(path_prompt::shown(path)).lines(how_to_print)
}

fn write(reply: Res<CurrentReply>, mut dialogs: ResMut<Dialogs>) {
    let Some(action) = reply.answer() else { return };
    let typed = path_prompt::read(reply.value(0));
    let (file, path) = match action {
        DownloadAction::Write(file) if typed.is_file() => {
            let line = t!("download-taken", file = path_prompt::shown(&typed));
            let overwrite = DownloadAction::Overwrite(file.clone(), typed.clone());
            let rename = DownloadAction::Rename(file.clone(), typed);
            return dialogs.interrupt(path_prompt::overwrite_question(line, overwrite, rename));
        }
        DownloadAction::Rename(file, path) => return dialogs.interrupt(prompt(file, path, None)),
        DownloadAction::Write(file) => (file, &typed),
        DownloadAction::Overwrite(file, path) => (file, path),
    };
    match write_atomically(path, &file.bytes) {
        Ok(()) => dialogs.interrupt(saved_notice(file, path)),
        Err(why) => {
            let problem = ExchangeError::Export(path.clone(), why);
            dialogs.interrupt(prompt(file, path, Some(problem.into())));
        }
    }
}
