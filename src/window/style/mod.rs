//! Colours, fonts and sizes by their roles, and how the screen is shared out.

pub mod layout;
pub mod palette;
pub mod theme;
