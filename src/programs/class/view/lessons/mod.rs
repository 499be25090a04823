//! How the ready lessons look.

pub mod menu;
pub mod plan;
pub mod projected;
