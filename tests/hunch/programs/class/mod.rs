//! Classes and challenges.

mod board;
#[cfg(feature = "window")]
mod challenge;
mod codes;
mod device;
mod paper;
pub mod pupils;
mod results;
mod terminal;
#[cfg(feature = "window")]
mod window;
