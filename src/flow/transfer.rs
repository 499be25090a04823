//! Export and import. The desktop asks for a path; a browser has its own ways with files.

use std::path::Path;

use bevy::prelude::*;

use super::FlowSystems;
use super::account::PlayerChanged;
use super::dialog::{Action, Dialog, Field, Tone};
use super::launch::Site;
use super::stack::{Dialogs, Heard, Topic};
use crate::rules::text::{printable, sentence, trimmed};
use crate::save::{Saves, exchange};

pub const FILE_NAME: &str = "hunch-save.json";

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (ask_for_path.run_if(not(resource_exists::<Site>)), use_path).in_set(FlowSystems::Act),
    );
}

/// The notice after an import that worked, or the one that says why it did not.
pub fn import_notice(outcome: Result<(), String>) -> Dialog {
    match outcome {
        Ok(()) => Dialog::notice("Imported")
            .line("The save that it replaced is kept aside.")
            .tone(Tone::Good),
        Err(why) => Dialog::notice("Nothing was changed").line(sentence(why)).tone(Tone::Bad),
    }
}

fn path_prompt(topic: Topic, path: String, problem: Option<String>) -> Dialog {
    let (verb, effect) = match topic {
        Topic::Export => ("Export", "This writes every profile on this device to one file."),
        _ => ("Import", "This replaces every profile on this device. The old save is kept aside."),
    };
    let field = Field { text: path, problem, ..Field::text("File") };
    Dialog::prompt(format!("{verb} the save"), vec![field], verb)
        .line(effect)
        .on_escape(Action::Back)
}

fn ask_for_path(heard: Res<Heard>, mut dialogs: ResMut<Dialogs>) {
    let topic = match heard.action() {
        Some(Action::Export) => Topic::Export,
        Some(Action::Import) => Topic::Import,
        _ => return,
    };
    let path = std::env::home_dir().unwrap_or_default().join(FILE_NAME);
    dialogs.interrupt(topic, path_prompt(topic, path.display().to_string(), None));
}

fn use_path(
    mut commands: Commands,
    heard: Res<Heard>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    for topic in [Topic::Export, Topic::Import] {
        let Some(reply) = heard.about(topic).filter(|reply| reply.action == Action::Ok) else {
            continue;
        };
        let path = Path::new(trimmed(reply.value(0)));
        let done = if topic == Topic::Export {
            exchange::export(&saves, path)
                .map(|()| Dialog::notice("Exported").line(printable(reply.value(0))))
        } else {
            exchange::import(&mut saves, path).map(|()| import_notice(Ok(())))
        };
        match done {
            Ok(notice) => dialogs.notify(notice),
            Err(why) => dialogs.interrupt(
                topic,
                path_prompt(topic, reply.value(0).into(), Some(printable(&why) + ".")),
            ),
        }
        commands.trigger(PlayerChanged);
    }
}
