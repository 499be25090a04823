//! What a teacher prints: a lesson's sheet and its key.

mod dialog;
mod lessons;
mod worksheet;

pub use dialog::{offer, plugin};
pub use worksheet::Worksheet;
