//! Guess the number. A game is a series of matches, and a match is a series of guesses.

mod flow;
mod modes;
pub mod rules;
#[cfg(feature = "window")]
mod view;

pub use flow::review::ReviewText;

use crate::shell::catalogue::Program;

pub const PROGRAM: Program = Program {
    entries: || modes::ALL.iter().map(|mode| mode.entry).collect(),
    referees: flow::referee::REFEREES,
    flow: flow::plugin,

    #[cfg(feature = "window")]
    view: view::plugin,
};
