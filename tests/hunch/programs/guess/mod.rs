//! The guessing game, in each of its modes.

mod classic_terminal;
#[cfg(feature = "window")]
mod classic_window;
mod codes;
mod coming_back;
mod daily;
mod generated_games;
mod midnight;
mod modes;
mod review;
