//! Puts a window's app together, with a renderer or without one.

pub mod front_end;
#[cfg(not(target_arch = "wasm32"))]
pub mod offscreen;
pub mod renderer;
