//! The save: its formats as plain data, the migrations between them, and the stores that hold it.

#[cfg(not(target_arch = "wasm32"))]
pub mod exchange;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
#[cfg(target_arch = "wasm32")]
mod local_storage;
mod queries;
mod recovery;
mod saves;
mod store;
mod trouble;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use format::current::{
    Account, Classes, Dailies, DailyMatch, MATCHES_IN_HISTORY, Moves, Player, Profile, Puzzles,
    Save, SavedAttempt, SavedBoard, SavedGame, Score, Settings, Slip, StarCount, Stats,
};
#[cfg(target_arch = "wasm32")]
pub use local_storage::LocalStorage;
pub use saves::Saves;
pub use trouble::Trouble;
