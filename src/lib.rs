//! Hunch is a guessing game that shows how much was skill and how much was luck.
//!
//! The library offers the parts that are of use outside the game:
//!
//! - [`random_int`] and [`RandomInt`]: uniform integers, the same for a [`GameCode`] everywhere;
//! - [`TestFrame`] and [`run_test_frame`]: the tests that those integers must pass;
//! - [`Match`] and [`Review`]: the rules of guessing, and its exact odds;
//! - [`Headless`]: the whole game with no display.
//!
//! The default feature, `window`, brings the renderer. Without it, Hunch plays in the terminal.

// Each of these builds lacks a front end. The default build has both, and finds what is really dead.
#![cfg_attr(any(target_arch = "wasm32", not(feature = "window")), allow(dead_code, unused_imports))]

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod common;
#[cfg(not(target_arch = "wasm32"))]
mod console;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
mod programs;
mod save;
mod shell;
mod third_party;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod unstable;
#[cfg(feature = "window")]
mod window;

pub use common::code::{CodeError, GameCode};
pub use common::parsing::number::NumberError;
pub use common::random::{BoundsError, RandomInt, random_int, random_int_from_text};
#[cfg(not(target_arch = "wasm32"))]
pub use headless::Headless;
pub use programs::guess::rules::{
    Answer, GuessesLeft, JudgedGuess, Match, NumberRange, Outcome, Review, RuleError, Secret,
    Verdict,
};
pub use programs::lab::rules::{CaseReport, FrameReport, Generator, TestFrame, TestPlan};
pub use programs::lab::run_test_frame;

/// Runs Hunch as the `hunch` program does, on this process's arguments.
#[cfg(not(target_arch = "wasm32"))]
pub fn run() -> std::process::ExitCode {
    cli::run(programs::CATALOGUE)
}

/// Runs Hunch in the page that `index.html` describes.
#[cfg(target_arch = "wasm32")]
pub fn run() -> std::process::ExitCode {
    window::browser::run(programs::CATALOGUE);
    std::process::ExitCode::SUCCESS
}
