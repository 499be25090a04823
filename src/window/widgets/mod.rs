//! The house widgets. Nothing on screen is drawn in egui's stock style.

mod arrange;
mod button;
mod chart;
mod chips;
mod icon;
mod picture;
mod strip;
mod table;
mod text;

pub use arrange::{columns, inside, round_step, row, wrap};
pub use button::{Button, focus_ring, follow_focus, pressable};
pub use chart::chart;
pub use chips::{Chip, chips, chips_width};
pub use icon::Icon;
pub use picture::picture;
pub use strip::{Mark, tile_strip};
pub use table::{Table, sheet};
pub use text::{aside, figures, fitted, name, paragraph, pill, subheading, text, text_width};
