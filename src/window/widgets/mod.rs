//! Hunch's own widgets. Nothing on screen is drawn in egui's default style.

mod arrange;
mod button;
mod cells;
mod chart;
mod chips;
mod figures;
mod icon;
mod picture;
mod qr;
mod strip;
mod table;
mod text;
mod viewfinder;

pub use arrange::{bring_into_view, columns, inside, round_step, row, wrap};
pub use button::{Button, focus_ring, follow_focus, pressable};
pub use chart::chart;
pub use chips::{Chip, chips, chips_width};
pub use figures::figures;
pub use icon::{Icon, star, three_stars, three_stars_width};
pub use picture::{picture, picture_and_words};
pub use qr::qr_code;
pub use strip::{Mark, mark_best, range_bar, tile_strip};
pub use table::{Table, sheet};
pub use text::{
    aside, centred, ends, name, paint_centred, paragraph, pill, pill_width, shrink_to_fit,
    subheading, text, text_width, widest_word,
};
pub use viewfinder::viewfinder;
#[cfg(target_arch = "wasm32")]
pub use viewfinder::viewfinder_id;
