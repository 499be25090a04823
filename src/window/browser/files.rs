//! Files in a browser: a download for export, and a picker for whoever wants a file.

use std::io::Read;

use bevy::prelude::*;

use super::page;
use crate::common::errors::{AnyError, LocalizedError};
use crate::common::words::t;
use crate::save::{Exported, Saves};
use crate::shell::dialog::Tone;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::files::{Download, PickFile, Upload};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;
use crate::shell::transfer::{self, FILE_NAME, Transfer};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (start_transfer, hand_over_file).in_set(FlowSystems::Act));
    app.add_observer(|_: On<PickFile>| page::choose_file()).add_observer(import);
    app.add_observer(download);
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

fn hand_over_file(mut commands: Commands) {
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
