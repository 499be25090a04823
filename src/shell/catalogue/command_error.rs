//! How a command fails: one sentence on standard error, and a status.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::common::errors::{AnyError, LocalizedError};
use crate::common::text::printable;
use crate::common::words::t;

/// Why a command did not end with status 0. Each text has no capital and no full stop.
#[derive(Debug)]
pub enum CommandError {
    Arguments(String),
    File(String),
    /// The arguments were right, but what they ask cannot be done.
    Failed(String),
    /// A report, or the window, has already said why.
    AlreadyReported,
    Stream(io::Error),
}

impl From<io::Error> for CommandError {
    fn from(why: io::Error) -> Self {
        Self::Stream(why)
    }
}

impl CommandError {
    pub fn arguments(cause: impl Into<AnyError>) -> Self {
        Self::Arguments(cause.into().message())
    }

    pub fn file(cause: impl Into<AnyError>) -> Self {
        Self::File(cause.into().message())
    }

    pub fn of_argument(name: &str, cause: String) -> Self {
        Self::Arguments(cannot_be_used(name, cause))
    }

    pub fn blaming<T>(name: &str, read: Result<T, impl Into<AnyError>>) -> Result<T, Self> {
        read.map_err(|why| Self::of_argument(name, why.into().message()))
    }

    /// Says why, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::Stream(why) if why.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::AlreadyReported => return ExitCode::FAILURE,
            Self::Stream(why) => (t!("stream-failed", cause = why.message()), 1),
            Self::File(cause) | Self::Failed(cause) => (cause, 1),
            Self::Arguments(cause) => (cause, 2),
        };
        complain(&cause);
        status.into()
    }
}

pub fn cannot_be_used(name: &str, cause: String) -> String {
    t!("cannot-be-used", name, cause)
}

/// One sentence on standard error. `eprintln!` would panic if that is closed.
pub fn complain(cause: &str) {
    _ = writeln!(io::stderr(), "{}", t!("complaint", cause = printable(cause)));
}
