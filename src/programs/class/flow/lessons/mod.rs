//! A teacher's first screen, and what it opens.

mod boards;
pub mod menu;
mod screens;
pub mod without_board;

pub use screens::{plugin, start};
