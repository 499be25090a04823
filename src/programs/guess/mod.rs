//! Guess the number. A game is a series of matches, and a match is a series of guesses.

#[cfg(not(target_arch = "wasm32"))]
mod commands;
mod flow;
mod modes;
pub mod rules;
mod section;
#[cfg(feature = "window")]
mod view;

use crate::save::SectionType;
use crate::shell::catalogue::Program;

pub const PROGRAM: Program = Program {
    entries: || modes::ALL.iter().map(|mode| mode.entry).collect(),
    referees: flow::referee::REFEREES,
    flow: flow::plugin,

    #[cfg(feature = "window")]
    view: view::plugin,
    sections: &[SectionType::of::<section::GuessRecords>()],
    #[cfg(not(target_arch = "wasm32"))]
    commands: commands::ALL,
    stats: flow::stats::page,
    ..Program::EMPTY
};
