//! The ways to play. Each is one file, and one line here.

mod classic;
mod custom;
mod daily;
mod devious;
mod lesson;
mod mind_reader;
mod mode;

pub use mode::{Guesser, Mode, Notice, SCREEN};

/// In the hub's order.
pub const ALL: &[Mode] =
    &[classic::MODE, daily::MODE, custom::MODE, devious::MODE, mind_reader::MODE, lesson::MODE];
