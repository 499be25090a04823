//! A row of three stars.

use bevy_egui::egui::{Color32, Painter, Pos2, vec2};

use crate::programs::puzzles::rules::Stars;
use crate::window::widgets::star;

/// From the middle of one star to the next, in widths.
const STEP: f32 = 1.2;

pub fn row_width(width: f32) -> f32 {
    width * (2.0 * STEP + 1.0)
}

/// Three stars, of which those not earned are hollow.
pub fn row(painter: &Painter, centre: Pos2, width: f32, colour: Color32, earned: Option<Stars>) {
    for place in 1..=3 {
        let middle = centre + vec2((f32::from(place) - 2.0) * width * STEP, 0.0);
        star(painter, middle, width, colour, place <= earned.map_or(0, Stars::count));
    }
}
