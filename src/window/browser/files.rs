//! Files in a browser: a download for export, and a picker for import and for the lab.

use bevy::prelude::*;

use super::page;
use crate::flow::FlowSystems;
use crate::flow::account::PlayerChanged;
use crate::flow::dialog::{Action, Dialog};
use crate::flow::lab::samples::Upload;
use crate::flow::screen::Screen;
use crate::flow::stack::{Dialogs, Heard};
use crate::flow::transfer::{FILE_NAME, import_notice};
use crate::rules::text::sentence;
use crate::save::Saves;

/// A page holds a file whole. `page.js` reads one byte more than this.
const MOST_SAMPLE_BYTES: usize = 128 << 20;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (start_transfer, use_chosen_file).in_set(FlowSystems::Act));
}

fn start_transfer(heard: Res<Heard>, saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    match heard.action() {
        Some(Action::Import | Action::Samples) => page::choose_file(),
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

fn use_chosen_file(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    (mut saves, mut dialogs): (ResMut<Saves>, ResMut<Dialogs>),
) {
    let Some(bytes) = page::take_chosen_file() else { return };
    match **screen {
        Screen::Lab if bytes.len() > MOST_SAMPLE_BYTES => dialogs.notify(
            Dialog::notice("That file is too large")
                .line("A browser takes 128 MiB at most. The desktop game takes any size."),
        ),
        Screen::Lab => {
            commands.trigger(Upload { name: page::chosen_file_name(), bytes: bytes.into() })
        }
        Screen::Hub => {
            let outcome =
                saves.import(&bytes).map_err(|why| format!("that file cannot be imported: {why}"));
            dialogs.notify(import_notice(outcome));
            commands.trigger(PlayerChanged);
        }
        _ => {}
    }
}
