//! Each program, played from the outside.

pub mod class;
mod connect_three;
mod count_it;
mod guess;
mod lab;
pub mod puzzles;
mod time_out;
