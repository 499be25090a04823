//! What a desktop and a browser share of export and import.

use bevy::prelude::*;

use crate::common::words::t;
use crate::shell::dialog::Tone;
use crate::shell::saving::PlayerChanged;
use crate::shell::stack::Dialogs;

pub const FILE_NAME: &str = "hunch-save.json";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Transfer {
    Export,
    Import,
}

pub fn announce_import(commands: &mut Commands, dialogs: &mut Dialogs) {
    dialogs.notify(t!("imported"), Tone::Good, t!("imported-line"));
    commands.trigger(PlayerChanged);
}
