//! Sound. Each kind of feedback has a short tune, computed when it is played. There are no sound
//! files.

#[cfg(not(target_arch = "wasm32"))]
pub mod speakers;
mod synthesis;
mod tunes;

pub use synthesis::plugin;
#[cfg(target_arch = "wasm32")]
pub use {synthesis::Samples, tunes::SAMPLE_RATE};
