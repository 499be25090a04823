//! The list of keys, which `?` opens over any dialog.

use bevy::prelude::*;

use super::switches::SETTINGS_TAG;
use crate::common::words::t;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, Sheet, ShellAction};
use crate::shell::launch::Launch;
use crate::shell::panel::Panel;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        list_keys.run_if(chose(ShellAction::Keys)).in_set(FlowSystems::Interrupt),
    );
}

const KEYS_TAG: &str = "keys";

fn everywhere() -> [[String; 2]; 7] {
    [
        [t!("key-enter"), t!("key-enter-does")],
        [t!("key-tab"), t!("key-tab-does")],
        [t!("key-shift-tab"), t!("key-shift-tab-does")],
        [t!("key-escape"), t!("key-escape-does")],
        [t!("key-yes-no"), t!("key-yes-no-does")],
        [t!("key-page-down"), t!("key-page-down-does")],
        ["?".into(), t!("key-question-mark-does")],
    ]
}

fn list_keys(
    screen: Res<State<Screen>>,
    launch: Option<Res<Launch>>,
    mut dialogs: ResMut<Dialogs>,
) {
    if dialogs.is_open(KEYS_TAG) {
        return;
    }
    let here = match **screen {
        Screen::Program(_) => launch.map(|launch| (launch.entry.keys)()).unwrap_or_default(),
        Screen::Hub => vec![[t!("key-arrows"), t!("key-hub-arrows-does")]],
        Screen::Between | Screen::Thanks => Vec::new(),
    };
    let sheet = Sheet {
        columns: vec![(t!("keys-key"), 0.38), (t!("keys-does"), 0.62)],
        rows: here.into_iter().chain(everywhere()).map(Vec::from).collect(),
        marked: None,
    };
    let settings = Choice::new(t!("settings"), Panel::Settings);
    let settings = (!dialogs.is_open(SETTINGS_TAG)).then_some(settings);
    dialogs.interrupt(
        Dialog::closing(t!("keys"), ShellAction::Close)
            .tagged(KEYS_TAG)
            .body(sheet)
            .offering(settings),
    );
}
