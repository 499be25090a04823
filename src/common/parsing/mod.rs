//! Reads numbers, links and the bytes of files, as people type or save them.

pub mod decoding;
pub mod digits;
pub mod links;
pub mod number;
#[cfg(any(target_arch = "wasm32", test))]
pub mod qr_reading;
