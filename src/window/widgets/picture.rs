//! Paints a picture that was given as plain data.

use bevy_egui::egui::{Align2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use super::strip::{Mark, tile_strip};
use crate::common::picture::{Figure, Picture, Sides, Tile};
use crate::window::theme::{Theme, display_font};

/// As large as fits in `area`, for a picture that is `aspect` times as wide as it is high.
pub fn picture(ui: &Ui, area: Rect, aspect: f32, picture: Picture) {
    let (painter, colours) = (ui.painter(), Theme::of(ui).colours);
    let unit = area.height().min(area.width() / aspect) / 100.0;
    let at = |x: f32, y: f32| area.center() + vec2(x, y) * unit;
    let rect =
        |[left, top, right, bottom]: Sides| Rect::from_min_max(at(left, top), at(right, bottom));
    for figure in picture {
        match *figure {
            Figure::Block(sides, corner, ink) => {
                _ = painter.rect_filled(rect(sides), corner * unit, colours.of_ink(ink))
            }
            Figure::Hoop(sides, width, ink) => {
                let (area, stroke) = (rect(sides), (width * unit, colours.of_ink(ink)));
                painter.rect_stroke(area, area.width() / 2.0, stroke, StrokeKind::Inside);
            }
            Figure::Disc([x, y, radius], ink) => {
                _ = painter.circle_filled(at(x, y), radius * unit, colours.of_ink(ink))
            }
            Figure::Line(points, width, ink) => {
                let points = points.iter().map(|&(x, y)| at(x, y)).collect();
                painter.add(Shape::line(points, Stroke::new(width * unit, colours.of_ink(ink))));
            }
            Figure::Glyphs([x, y, size], glyphs, ink) => {
                painter.text(
                    at(x, y),
                    Align2::CENTER_CENTER,
                    glyphs,
                    display_font(size * unit),
                    colours.of_ink(ink),
                );
            }
            Figure::Tiles(tiles) => tile_strip(ui, area, 1..=tiles.len() as i64, |number| {
                match tiles[number as usize - 1] {
                    Tile::Open => Mark::Open,
                    Tile::RuledOut => Mark::RuledOut,
                    Tile::Guessed(ink) => Mark::Guessed(colours.of_ink(ink)),
                }
            }),
        }
    }
}
