//! Classes and challenges.

mod board;
#[cfg(feature = "window")]
mod challenge;
mod codes;
mod device;
#[cfg(feature = "window")]
mod discuss;
mod hand_in;
#[cfg(feature = "window")]
mod lessons;
mod no_advice;
mod paper;
#[cfg(feature = "window")]
mod picker;
pub mod pupils;
mod results;
#[cfg(feature = "window")]
mod scan;
#[cfg(feature = "window")]
mod term;
mod terminal;
mod titles;
#[cfg(feature = "window")]
mod window;
