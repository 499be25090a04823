//! What can go wrong with saving, and how that is told. The game always goes on.

use std::io;

use super::format::FormatError;
use super::room::APART;
use crate::common::errors::LocalizedError;
use crate::common::text::quoted;
use crate::common::words::t;

#[derive(Debug)]
pub enum SaveError {
    /// The repair, and the file name of the damaged save if there was one and room to keep it.
    Repaired(Repair, Option<String>),
    /// The save is damaged and cannot be written, so what was recovered lasts only for this run.
    Unrepaired,
    /// The save names a file of sections apart, and neither that nor its good copy is there.
    ApartMissing,
    /// The save would grow too large.
    Full,
    Newer,
    Store(io::Error),
    Unread,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repair {
    /// The save was missing, and the good copy takes its place.
    Refilled,
    Restored,
    PartLost,
    StartedAnew,
}

impl From<io::Error> for SaveError {
    fn from(why: io::Error) -> Self {
        Self::Store(why)
    }
}

impl LocalizedError for SaveError {
    fn message(&self) -> String {
        match self {
            Self::Repaired(Repair::Refilled, _) => t!("save-missing"),
            Self::Repaired(_, None) => t!("save-restored-unkept"),
            Self::Repaired(Repair::Restored, Some(file)) => t!("save-restored", file),
            Self::Repaired(Repair::PartLost, Some(file)) => t!("save-part-lost", file),
            Self::Repaired(Repair::StartedAnew, Some(file)) => t!("save-started-anew", file),
            Self::Unrepaired => t!("save-unrepaired"),
            Self::ApartMissing => t!("save-teaching-missing", file = APART),
            Self::Full => t!("save-full"),
            Self::Newer => t!("save-newer"),
            Self::Store(why) => t!("save-failed", cause = why.message()),
            Self::Unread => t!("save-unread"),
        }
    }
}

impl LocalizedError for FormatError {
    fn message(&self) -> String {
        match self {
            Self::TooLarge => t!("format-too-large"),
            Self::NotText => t!("format-not-text"),
            Self::NotJson { line, column } => t!("format-not-json", line, column),
            Self::NotASave => t!("format-not-a-save"),
            Self::BadPart(place) => t!("format-bad-part", place = quoted(place)),
            Self::Newer(version) => t!("format-newer", version),
            Self::Incomplete => t!("format-incomplete", file = APART),
        }
    }
}
