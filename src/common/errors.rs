//! Puts errors into the player's language.

use std::fmt;
use std::sync::Arc;

use super::account::{AccountError, LONGEST_NAME};
use super::code::{CodeError, LONGEST_CODE};
use super::parsing::number::NumberError;
use super::random::BoundsError;
use super::words::{sentence, t};

pub trait LocalizedError: fmt::Debug {
    /// The error's text, with no capital and no full stop, so that it can follow a colon.
    fn message(&self) -> String;

    fn sentence(&self) -> String {
        sentence(&self.message())
    }
}

/// An error of any type, for the layers that pass on a program's errors without knowing them.
#[derive(Debug, Clone)]
pub struct AnyError(Arc<dyn LocalizedError + Send + Sync>);

impl AnyError {
    pub fn message(&self) -> String {
        self.0.message()
    }

    pub fn sentence(&self) -> String {
        sentence(&self.message())
    }
}

impl<E: LocalizedError + Send + Sync + 'static> From<E> for AnyError {
    fn from(error: E) -> Self {
        Self(Arc::new(error))
    }
}

impl fmt::Display for AnyError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message())
    }
}

impl std::error::Error for AnyError {}

impl LocalizedError for NumberError {
    fn message(&self) -> String {
        match self {
            Self::Empty => t!("number-empty"),
            Self::NotANumber(text) => t!("number-not-a-number", text),
            Self::NotWhole(text) => t!("number-not-whole", text),
            Self::OutOfRange(text, range) => {
                t!("number-out-of-range", text, low = range.start(), high = range.end())
            }
            Self::Ambiguous(text) => t!("number-ambiguous", text),
        }
    }

    fn sentence(&self) -> String {
        match self {
            Self::Empty => t!("number-needed"),
            other => sentence(&other.message()),
        }
    }
}

impl LocalizedError for BoundsError {
    fn message(&self) -> String {
        match self {
            Self::NotAscending { low, high } => t!("bounds-not-ascending", low, high),
            Self::Low(why) => t!("bounds-low", cause = why.message()),
            Self::High(why) => t!("bounds-high", cause = why.message()),
        }
    }
}

impl LocalizedError for CodeError {
    fn message(&self) -> String {
        match self {
            Self::Empty => t!("code-empty"),
            Self::TooLong(code) => t!("code-too-long", code, most = LONGEST_CODE),
        }
    }
}

impl LocalizedError for AccountError {
    fn message(&self) -> String {
        match self {
            Self::Blank => t!("account-blank"),
            Self::LongName => t!("account-long-name", most = LONGEST_NAME),
            Self::UnprintableName => t!("account-unprintable-name"),
            Self::InvalidEmail => t!("account-invalid-email"),
            Self::Exists => t!("account-exists"),
            Self::EmailInUse => t!("account-email-in-use"),
            Self::Unknown => t!("account-unknown"),
            Self::WrongPassword => t!("account-wrong-password"),
            Self::Unhashable => t!("account-unhashable"),
        }
    }
}

impl LocalizedError for std::io::Error {
    fn message(&self) -> String {
        match self.raw_os_error() {
            Some(_) => {
                t!("system-error", kind = format!("{:?}", self.kind()), text = self.to_string())
            }
            None => self.to_string(),
        }
    }
}
