//! Classes and challenges.

mod board;
mod challenge;
pub mod pupils;
mod terminal;
mod window;
