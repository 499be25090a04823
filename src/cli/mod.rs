//! The command line.

mod arguments;
mod class;
mod class_results;
mod failure;
mod fair;
mod help;
mod play;
mod reading;
mod review;
mod roll;
mod samples;
mod saves;
mod test_frame;
mod values;

use std::process::ExitCode;

use arguments::{Arguments, Tool};
use failure::Failure;

pub fn run() -> ExitCode {
    let outcome = Arguments::read(std::env::args_os()).and_then(|arguments| match arguments.tool {
        None => play::run(arguments.play, arguments.lang),
        Some(Tool::Class(class)) => class::run(class, arguments.lang),
        Some(Tool::Review(request)) => review::run(request),
        Some(Tool::Stats { json }) => saves::stats(json),
        Some(Tool::Export { file, mine }) => saves::export(&file, mine),
        Some(Tool::Import { file }) => saves::import(&file),
        Some(Tool::Roll(roll)) => roll::run(roll),
        Some(Tool::Fair(fair)) => fair::run(fair),
        Some(Tool::TestFrame(frame)) => test_frame::run(frame),
    });
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests;
