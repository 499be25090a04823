//! The Discuss tab: questions, each over a chart of what the class did.

pub mod illustration;
mod questions;
mod slide;
mod stepping;

pub use slide::{Slide, dialog};
pub use stepping::{Discussion, plugin};
