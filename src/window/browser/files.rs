//! Export and import in a browser: a download, and a file picker.

use bevy::prelude::*;

use super::page;
use crate::flow::FlowSystems;
use crate::flow::account::PlayerChanged;
use crate::flow::dialog::{Action, Dialog};
use crate::flow::stack::{Dialogs, Heard};
use crate::flow::transfer::{FILE_NAME, import_notice};
use crate::rules::text::sentence;
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (start_transfer, import_chosen_file).in_set(FlowSystems::Act));
}

fn start_transfer(heard: Res<Heard>, saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    match heard.action() {
        Some(Action::Import) => page::choose_file(),
        Some(Action::Export) => dialogs.notify(match saves.export() {
            Ok(bytes) => {
                page::download(FILE_NAME, &bytes);
                Dialog::notice("Exported").line(format!("Look for {FILE_NAME} in your downloads."))
            }
            Err(why) => Dialog::notice("Nothing was exported").line(sentence(why)),
        }),
        _ => {}
    }
}

fn import_chosen_file(
    mut commands: Commands,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(bytes) = page::take_chosen_file() {
        let outcome =
            saves.import(&bytes).map_err(|why| format!("that file cannot be imported: {why}"));
        dialogs.notify(import_notice(outcome));
        commands.trigger(PlayerChanged);
    }
}
