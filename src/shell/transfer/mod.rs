//! Export and import. The desktop asks for a path; a browser has its own ways with files.

mod answers;
#[cfg(not(target_arch = "wasm32"))]
mod by_path;
pub mod contents;
#[cfg(not(target_arch = "wasm32"))]
mod download;
mod earlier_saves;
pub mod export;
pub mod import;
#[cfg(not(target_arch = "wasm32"))]
pub mod path_prompt;

use bevy::prelude::*;

#[cfg(target_arch = "wasm32")]
pub use answers::FILE_NAME;
pub use answers::Transfer;
pub use earlier_saves::ShowEarlierSaves;
pub use export::AskToExport;

pub fn plugin(app: &mut App) {
    app.add_plugins((export::plugin, import::plugin, earlier_saves::plugin));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins((by_path::plugin, download::plugin));
}
