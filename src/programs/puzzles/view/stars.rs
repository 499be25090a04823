//! Stars, drawn as shapes.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Shape, Vec2, vec2};

use crate::programs::puzzles::rules::Stars;

/// From the middle of one star to the next, in widths.
const STEP: f32 = 1.2;

pub fn star(painter: &Painter, centre: Pos2, width: f32, colour: Color32, is_earned: bool) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.5 } else { 0.25 };
        centre + Vec2::angled(TAU * f32::from(index) / 10.0 - FRAC_PI_2) * reach * width
    };
    // egui fills only convex shapes, so this is a fan of triangles. The outline smooths its edge.
    if is_earned {
        let mut fan = Mesh::default();
        (0..10).map(corner).chain([centre]).for_each(|point| fan.colored_vertex(point, colour));
        (0..10).for_each(|index| fan.add_triangle(10, index, (index + 1) % 10));
        painter.add(fan);
    }
    painter
        .add(Shape::closed_line((0..10).map(corner).collect(), ((width / 16.0).max(1.0), colour)));
}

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
