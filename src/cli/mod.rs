//! The command line. It knows no program: each lists its own commands in the catalogue.

mod arguments;
pub mod command;
mod help;
pub mod play;
pub mod saves;
pub mod values;

use std::process::ExitCode;

use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::command_error::CommandError;

pub fn run(catalogue: Catalogue) -> ExitCode {
    let outcome = arguments::run(std::env::args_os().collect(), catalogue);
    outcome.map_or_else(CommandError::report, |()| ExitCode::SUCCESS)
}
