//! A row of three stars.

use bevy_egui::egui::{Color32, Painter, Pos2};

use crate::programs::puzzles::rules::Stars;
use crate::window::widgets::three_stars;
pub use crate::window::widgets::three_stars_width as row_width;

/// Three stars, of which those not earned are hollow.
pub fn row(painter: &Painter, centre: Pos2, width: f32, colour: Color32, earned: Option<Stars>) {
    three_stars(painter, centre, width, colour, earned.map_or(0, Stars::count));
}
