//! Why an address, a pasted text or a flag opens no game.

use crate::common::errors::{AnyError, LocalizedError};
use crate::common::text::quoted;
use crate::common::words::{Text, t};

#[derive(Debug)]
pub enum LaunchError {
    /// The address's percent-encoding is not valid UTF-8.
    Garbled,
    UnknownName(String),
    /// The title of the entry, and the first part that is too many.
    TooManyParts(Text, String),
    /// What is wrong with the address that a pasted text holds.
    InPastedAddress(AnyError),
    LinkWithoutGame(String),
    /// The title of an entry that the terminal cannot play.
    NeedsWindow(Text),
}

impl LocalizedError for LaunchError {
    fn message(&self) -> String {
        match self {
            Self::Garbled => t!("address-garbled"),
            Self::UnknownName(name) => t!("address-unknown", name = quoted(name)),
            Self::TooManyParts(title, extra) => {
                t!("address-too-long", title = title(), extra = quoted(extra))
            }
            Self::InPastedAddress(cause) => t!("pasted-bad-address", cause = cause.message()),
            Self::LinkWithoutGame(link) => t!("play-code-dead-link", link = quoted(link)),
            Self::NeedsWindow(title) => t!("needs-window", title = title()),
        }
    }
}
