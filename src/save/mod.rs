//! The save: its formats as plain data, the migrations between them, and the stores that hold it.

mod apart;
mod error;
#[cfg(not(target_arch = "wasm32"))]
pub mod exchange;
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
mod kept;
#[cfg(target_arch = "wasm32")]
mod local_storage;
mod queries;
mod recovery;
mod room;
mod saves;
mod store;
#[cfg(test)]
mod tests;
mod transfer;

pub use error::SaveError;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use format::current::*;
pub use format::{Owner, Part, Parts, Schema, Scope, Section, SectionType};
pub use kept::{KeptBecause, KeptCopy};
#[cfg(target_arch = "wasm32")]
pub use local_storage::LocalStorage;
#[cfg(not(target_arch = "wasm32"))]
pub use room::BROWSER_QUOTA;
pub use saves::Saves;
#[cfg(test)]
pub use store::Memory;
pub use transfer::{Exported, ImportedPlayer};
