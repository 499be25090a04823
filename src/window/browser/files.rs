//! Files in a browser: a download for export, printing, and a picker for whoever wants a file.

use std::io::Read;

use bevy::prelude::*;

use super::page;
use crate::common::errors::{AnyError, LocalizedError};
use crate::common::words::t;
use crate::save::{Exported, Saves};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, ShellAction, Tone};
use crate::shell::files::{Download, PickFile, Print, Upload};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;
use crate::shell::transfer::{self, FILE_NAME, Transfer};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (start_transfer, hand_over_file).in_set(FlowSystems::Act));
    app.add_observer(|_: On<PickFile>| page::choose_file()).add_observer(import);
    app.add_observer(download).add_observer(print);
}

fn start_transfer(reply: Res<CurrentReply>, saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    match reply.answer() {
        Some(Transfer::Import) => page::choose_file(),
        Some(&Transfer::Export(scope)) => match saves.export(scope) {
            Ok(exported) => {
                page::download(FILE_NAME, &exported.to_bytes());
                let place = t!("downloaded", file = FILE_NAME);
                dialogs.interrupt(transfer::export::done_notice(&exported, place));
            }
            Err(why) => dialogs.notify(t!("not-exported"), Tone::Plain, why.sentence()),
        },
        None => {}
    }
}

fn download(file: On<Download>, mut dialogs: ResMut<Dialogs>) {
    page::download(&file.name, &file.bytes);
    dialogs.notify(t!("exported"), Tone::Plain, t!("downloaded", file = file.name));
}

/// A page cannot tell whether anything was printed, and some browsers ignore the request.
fn print(print: On<Print>, mut dialogs: ResMut<Dialogs>) {
    page::print(&print.html);
    let save = Choice::new(t!("paper-save"), print.to_download());
    let notice = Dialog::closing(t!("paper-print"), ShellAction::Close);
    dialogs.interrupt(notice.line(t!("paper-no-dialog")).offering([save]));
}

fn hand_over_file(mut commands: Commands, reply: Res<CurrentReply>) {
    if let Some(file) = reply.answer::<Download>() {
        commands.trigger(file.clone());
    }
    if let Some(bytes) = page::take_chosen_file() {
        commands.trigger(Upload::holding(page::chosen_file_name(), bytes));
    }
}

fn import(
    upload: On<Upload>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    if *screen != Screen::Hub {
        return;
    }
    match read_export(&upload, &saves) {
        Ok(new) => transfer::import::offer(new, &mut commands, &mut saves, &mut dialogs),
        Err(why) => {
            let line = t!("not-imported-line", cause = why.message());
            dialogs.notify(t!("not-imported"), Tone::Bad, line);
        }
    }
}

fn read_export(upload: &Upload, saves: &Saves) -> Result<Exported, AnyError> {
    let mut bytes = Vec::new();
    upload.open()?.bytes.read_to_end(&mut bytes)?;
    Ok(Exported::read(&bytes, saves.schema())?)
}
