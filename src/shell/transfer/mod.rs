//! Export and import. The desktop asks for a path; a browser has its own ways with files.

#[cfg(not(target_arch = "wasm32"))]
pub mod by_path;
pub mod outcome;
