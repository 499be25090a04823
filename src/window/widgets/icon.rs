//! Icons. They are drawn as shapes, so they do not depend on a font's glyphs.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Left,
    Right,
    Up,
    Cross,
    Tick,
    Erase,
    Pencil,
    Keypad,
    Star,
    Home,
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let at = |x: f32, y: f32| centre + vec2(x, y) * size / 2.0;
        let stroke = Stroke::new(size / 8.0, colour);
        match self {
            Self::Left | Self::Right => {
                let tip = if self == Self::Left { -0.9 } else { 0.9 };
                let corners = vec![at(tip, 0.0), at(-tip, tip * 1.1), at(-tip, -tip * 1.1)];
                painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
            }
            Self::Up => {
                let corners = vec![at(0.0, -0.7), at(0.8, 0.6), at(-0.8, 0.6)];
                painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
            }
            Self::Cross => {
                painter.line_segment([at(-0.7, -0.7), at(0.7, 0.7)], stroke);
                painter.line_segment([at(-0.7, 0.7), at(0.7, -0.7)], stroke);
            }
            Self::Tick => {
                let corners = vec![at(-0.8, 0.0), at(-0.25, 0.6), at(0.8, -0.6)];
                painter.add(Shape::line(corners, Stroke::new(size / 5.0, colour)));
            }
            Self::Erase => {
                let outline = vec![
                    at(-1.3, 0.0),
                    at(-0.5, -0.85),
                    at(1.2, -0.85),
                    at(1.2, 0.85),
                    at(-0.5, 0.85),
                ];
                painter.add(Shape::closed_line(outline, Stroke::new(size / 10.0, colour)));
                Self::Cross.paint(painter, at(0.25, 0.0), size * 0.55, colour);
            }
            Self::Pencil => {
                painter.line_segment([at(-0.45, 0.45), at(0.85, -0.85)], (size * 0.32, colour));
                let point = vec![at(-1.1, 1.1), at(-0.8, 0.35), at(-0.35, 0.8)];
                painter.add(Shape::convex_polygon(point, colour, Stroke::NONE));
            }
            Self::Star => star(painter, centre, size, colour, true),
            Self::Home => {
                let roof = vec![at(0.0, -1.05), at(1.15, 0.05), at(-1.15, 0.05)];
                painter.add(Shape::convex_polygon(roof, colour, Stroke::NONE));
                for side in [-1.0, 1.0] {
                    painter.rect_filled(
                        Rect::from_two_pos(at(side * 0.75, -0.1), at(side * 0.22, 0.95)),
                        0,
                        colour,
                    );
                }
                painter.rect_filled(Rect::from_two_pos(at(-0.5, -0.1), at(0.5, 0.3)), 0, colour);
            }
            Self::Keypad => {
                for x in [-0.75, 0.0, 0.75] {
                    for y in [-0.75, 0.0, 0.75] {
                        painter.circle_filled(at(x, y), size / 8.0, colour);
                    }
                }
            }
        }
    }
}

pub fn star(painter: &Painter, centre: Pos2, width: f32, colour: Color32, is_filled: bool) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.5 } else { 0.25 };
        centre + Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25)) * reach * width
    };
    // egui fills only convex shapes, so this is a fan of triangles. The outline smooths its edge.
    if is_filled {
        let mut fan = Mesh::default();
        (0..10).map(corner).chain([centre]).for_each(|point| fan.colored_vertex(point, colour));
        (0..10).for_each(|index| fan.add_triangle(10, index, (index + 1) % 10));
        painter.add(fan);
    }
    painter
        .add(Shape::closed_line((0..10).map(corner).collect(), ((width / 16.0).max(1.0), colour)));
}

/// From the middle of one star to the next, in widths.
const STAR_STEP: f32 = 1.2;

/// The room that [`three_stars`] of this width take.
pub fn three_stars_width(width: f32) -> f32 {
    width * (2.0 * STAR_STEP + 1.0)
}

/// A row of three stars, of which those not earned are hollow.
pub fn three_stars(painter: &Painter, centre: Pos2, width: f32, colour: Color32, earned: u8) {
    for place in 1..=3 {
        let middle = centre + vec2((f32::from(place) - 2.0) * width * STAR_STEP, 0.0);
        star(painter, middle, width, colour, place <= earned);
    }
}
