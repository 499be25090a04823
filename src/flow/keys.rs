//! The list of keys, which `?` opens over any dialog.

use bevy::prelude::*;

use super::FlowSystems;
use super::dialog::{Action, Choice, Dialog};
use super::screen::Screen;
use super::stack::{Dialogs, Heard, Topic};

const EVERYWHERE: &[&str] = &[
    "Enter: press the main button, or the one with the ring.",
    "Tab, Shift+Tab: move the ring.",
    "Esc: cancel, or go back.",
    "Y, N: answer a question.",
    "Page Up, Page Down: scroll.",
    "?: this list.",
];

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, list_keys.in_set(FlowSystems::Interrupt));
}

fn list_keys(heard: Res<Heard>, screen: Res<State<Screen>>, mut dialogs: ResMut<Dialogs>) {
    if heard.action() != Some(Action::Keys) || heard.about(Topic::Keys).is_some() {
        return;
    }
    let here: &[&str] = match **screen {
        Screen::Guess => &[
            "Digits, then Enter: guess.",
            "H, L, C: tell Mind Reader too high, too low or correct.",
            "Up, Down: choose a match in the report.",
        ],
        Screen::TimeOut => &["A to Z: try a letter."],
        Screen::ConnectThree => {
            &["1 to 9: mark a box.", "Arrows, then Enter: mark the box with the ring."]
        }
        Screen::CountIt => &["Digits, then Enter: count."],
        Screen::Hub => &["Arrows: choose a game."],
        Screen::Lab | Screen::Thanks => &[],
    };
    let mut list = Dialog::notice("Keys").on_escape(Action::Ok);
    list.lines = here.iter().chain(EVERYWHERE).map(ToString::to_string).collect();
    if !dialogs.has(Topic::Settings) {
        list.choices.insert(0, Choice::new("Settings", Action::Settings));
    }
    dialogs.interrupt(Topic::Keys, list);
}
