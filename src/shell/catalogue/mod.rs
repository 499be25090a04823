//! What a program tells the shell about itself. `programs/mod.rs` fills the catalogue.

mod program;
pub mod referee;
pub mod status;

pub use program::{Catalogue, Entry, HubSection, Program, Takes, read_level_number};
