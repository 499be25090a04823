//! The ways to play. Each is one file, and one line here.

mod classic;
mod custom;
mod daily;
mod devious;
mod lesson;
mod mind_reader;
mod mode;
mod practice;
mod start;

pub use daily::{DAILY_MATCHES, is_half_played};
pub use mode::{Guesser, Mode, Notice, SCREEN};
pub use practice::SECOND_TRY;
pub use start::{GuessStart, StartError};

/// The modes, in the hub's order.
pub const ALL: &[Mode] = &[
    classic::MODE,
    daily::MODE,
    custom::MODE,
    devious::MODE,
    mind_reader::MODE,
    lesson::MODE,
    practice::MODE,
];

pub fn named(name: &str) -> Option<&'static Mode> {
    ALL.iter().chain([&SECOND_TRY]).find(|mode| mode.entry.name == name)
}
