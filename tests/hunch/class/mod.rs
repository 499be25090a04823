//! Classes and challenges.

mod board;
mod challenge;
mod codes;
mod device;
pub mod pupils;
mod results;
mod terminal;
mod window;
