//! `hunch roll`, `hunch fair` and `hunch test-frame`.

mod fair;
mod help;
mod reading;
mod roll;
mod samples;
mod test_frame;

use crate::cli::command::command;
use crate::shell::catalogue::Command;

pub const ALL: &[Command] =
    &[command::<roll::Roll>(), command::<fair::Fair>(), command::<test_frame::Frame>()];
