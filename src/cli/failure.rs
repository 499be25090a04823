//! How a command fails: one sentence on standard error, and a status.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::common::errors::LocalizedError;
use crate::common::text::printable;
use crate::common::words::t;

/// Why a command did not end with status 0. Each text is a clause.
#[derive(Debug)]
pub enum Failure {
    Arguments(String),
    File(String),
    /// A report, or the window, has already said why.
    Told,
    Stream(io::Error),
}

impl From<io::Error> for Failure {
    fn from(why: io::Error) -> Self {
        Self::Stream(why)
    }
}

impl Failure {
    pub fn arguments(cause: impl LocalizedError) -> Self {
        Self::Arguments(cause.message())
    }

    pub fn of_argument(name: &str, cause: String) -> Self {
        Self::Arguments(cannot_be_used(name, cause))
    }

    pub fn blaming<T>(name: &str, read: Result<T, impl LocalizedError>) -> Result<T, Self> {
        read.map_err(|why| Self::of_argument(name, why.message()))
    }

    /// Says why, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::Stream(why) if why.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Told => return ExitCode::FAILURE,
            Self::Stream(why) => (t!("stream-failed", cause = why.message()), 1),
            Self::File(cause) => (cause, 1),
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
