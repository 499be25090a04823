//! What a program tells the shell about itself. `programs/mod.rs` fills the catalogue.

#[cfg(not(target_arch = "wasm32"))]
pub mod command_error;
mod program;
pub mod referee;
pub mod start;
pub mod stats;
pub mod status;

pub use program::{
    Catalogue, Entry, HubSection, Program, StartReader, TerminalMenu, UnfinishedGame,
};
#[cfg(not(target_arch = "wasm32"))]
pub use program::{Command, CommandContext};
