//! The list of keys, which `?` opens over any dialog.

use bevy::prelude::*;

use super::FlowSystems;
use super::dialog::{Action, Body, Choice, Dialog, Sheet};
use super::screen::Screen;
use super::stack::{Dialogs, Heard, Topic};

const EVERYWHERE: &[[&str; 2]] = &[
    ["Enter", "Press the button"],
    ["Tab", "Next button"],
    ["Shift+Tab", "The one before"],
    ["Esc", "Cancel, or go back"],
    ["Y, N", "Yes or no"],
    ["Page Down", "Scroll"],
    ["?", "Show this list"],
];

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, list_keys.in_set(FlowSystems::Interrupt));
}

fn list_keys(heard: Res<Heard>, screen: Res<State<Screen>>, mut dialogs: ResMut<Dialogs>) {
    if heard.action() != Some(Action::Keys) || heard.about(Topic::Keys).is_some() {
        return;
    }
    let here: &[[&str; 2]] = match **screen {
        Screen::Guess => &[
            ["0 to 9", "Type a guess"],
            ["H, L, C", "Answer Mind Reader"],
            ["Up, Down", "Review a match"],
        ],
        Screen::TimeOut => &[["A to Z", "Try a letter"]],
        Screen::ConnectThree => &[["1 to 9", "Mark a box"], ["Arrows", "Move to a box"]],
        Screen::CountIt => &[["0 to 9", "Type a target"]],
        Screen::Hub => &[["Arrows", "Move to a game"]],
        Screen::Lab | Screen::Thanks => &[],
    };
    let rows = here.iter().chain(EVERYWHERE).map(|row| row.map(String::from).into()).collect();
    let sheet = Sheet { columns: &[("Key", 0.38), ("What it does", 0.62)], rows, marked: None };
    let mut list = Dialog::notice("Keys").body(Body::Sheet(sheet.into())).on_escape(Action::Ok);
    if !dialogs.has(Topic::Settings) {
        list.choices.insert(0, Choice::new("Settings", Action::Settings));
    }
    dialogs.interrupt(Topic::Keys, list);
}
