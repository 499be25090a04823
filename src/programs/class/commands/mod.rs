//! `hunch class`.

mod hand_in;
mod results;
mod sheet;
mod tasks;

use crate::cli::command::command;
use crate::shell::catalogue::Command;

pub const ALL: &[Command] = &[command::<tasks::Class>()];
