//! Makes a [`Command`] of a struct that clap can parse.

use crate::shell::catalogue::command_error::CommandError;
use crate::shell::catalogue::{Command, CommandContext};

/// The struct's `#[command(name = "...")]` and doc comment are its name and its line in `--help`.
pub trait RunCommand: clap::Parser {
    fn run(self, context: CommandContext) -> Result<(), CommandError>;
}

pub const fn command<C: RunCommand>() -> Command {
    Command {
        define: C::command,
        run: |matches, context| {
            C::from_arg_matches(matches).expect("clap has checked them").run(context)
        },
    }
}
