//! The command line.

mod arguments;
mod play;
mod review;
mod roll;
mod saves;
mod test_frame;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Arguments, Tool};

/// Why a command did not end with status 0.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Arguments(String),
    #[error("{0}")]
    File(String),
    /// The report has already said why.
    #[error("a test failed")]
    Test,
    #[error("the input or output failed: {0}")]
    Stream(#[from] io::Error),
}

impl Failure {
    fn arguments(cause: impl ToString) -> Self {
        Self::Arguments(cause.to_string())
    }
}

pub fn run() -> ExitCode {
    let outcome = Arguments::read(std::env::args_os()).and_then(|arguments| match arguments.tool {
        None => play::run(arguments.play),
        Some(Tool::Review(request)) => review::run(request),
        Some(Tool::Stats { json }) => saves::stats(json),
        Some(Tool::Export { file }) => saves::export(&file),
        Some(Tool::Import { file }) => saves::import(&file),
        Some(Tool::Roll(roll)) => roll::run(roll),
        Some(Tool::TestFrame(frame)) => test_frame::run(frame),
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Test) => ExitCode::FAILURE,
        Err(failure) => {
            complain(&failure);
            ExitCode::from(if matches!(failure, Failure::Arguments(_)) { 2 } else { 1 })
        }
    }
}

/// One sentence on standard error. `eprintln!` would panic if that is closed.
fn complain(cause: impl ToString) {
    _ = writeln!(io::stderr(), "hunch: {}.", crate::rules::text::printable(&cause.to_string()));
}
