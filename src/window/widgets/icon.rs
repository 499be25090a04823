//! Icons are shapes, not glyphs, so none can show as a box.

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Left,
    Right,
    Up,
    Cross,
    Tick,
    Erase,
    Keypad,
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
