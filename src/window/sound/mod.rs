//! Sound: each moment has a short tune, worked out when it is needed. There are no sound files.

#[cfg(not(target_arch = "wasm32"))]
pub mod speakers;
mod tunes;
mod voice;

pub use voice::plugin;
#[cfg(target_arch = "wasm32")]
pub use {tunes::SAMPLE_RATE, voice::Samples};
