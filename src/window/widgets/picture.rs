//! Paints a picture that was given as plain data.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align2, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::arrange::{inside, row};
use super::strip::{Mark, tile_strip};
use super::text::{text, widest_word};
use crate::common::picture::{Figure, Sides, Tile};
use crate::window::style::theme::{Theme, picture_font};

/// Paints `picture` as large as fits in `area`. `aspect` is its width over its height.
pub fn picture(ui: &Ui, area: Rect, aspect: f32, picture: &[Figure]) {
    let painter = ui.painter();
    let colours = Theme::of(ui).colours;
    let unit = area.height().min(area.width() / aspect) / 100.0;
    let at = |x: f32, y: f32| area.center() + vec2(x, y) * unit;
    let rect =
        |[left, top, right, bottom]: Sides| Rect::from_min_max(at(left, top), at(right, bottom));
    let rounded_line = |points: Vec<Pos2>, width: f32, ink| {
        for end in points.first().into_iter().chain(points.last()) {
            painter.circle_filled(*end, width * unit / 2.0, colours.of_ink(ink));
        }
        painter.add(Shape::line(points, Stroke::new(width * unit, colours.of_ink(ink))));
    };
    for figure in picture {
        match *figure {
            Figure::Block(sides, corner, ink) => {
                _ = painter.rect_filled(rect(sides), corner * unit, colours.of_ink(ink))
            }
            Figure::Hoop(sides, width, ink) => {
                let area = rect(sides);
                let stroke = (width * unit, colours.of_ink(ink));
                painter.rect_stroke(area, area.width() / 2.0, stroke, StrokeKind::Inside);
            }
            Figure::Disc([x, y, radius], ink) => {
                _ = painter.circle_filled(at(x, y), radius * unit, colours.of_ink(ink))
            }
            Figure::Line(points, width, ink) => {
                let points = points.iter().map(|&(x, y)| at(x, y)).collect();
                painter.add(Shape::line(points, Stroke::new(width * unit, colours.of_ink(ink))));
            }
            Figure::Rod([x, y, to_x, to_y], width, ink) => {
                rounded_line(vec![at(x, y), at(to_x, to_y)], width, ink)
            }
            Figure::Smile([x, y, radius], ink) => {
                let turn = |step: i8| TAU * (0.25 + Figure::SMILE_SHARE * f32::from(step) / 8.0);
                let point = |step| at(x, y) + Vec2::angled(turn(step)) * radius * unit;
                rounded_line((-4..=4).map(point).collect(), Figure::SMILE_WIDTH, ink)
            }
            Figure::Inset([x, y, height], inner) => {
                let area = Rect::from_center_size(at(x, y), Vec2::splat(height * unit));
                self::picture(ui, area, 1.0, inner)
            }
            Figure::Glyphs([x, y, size], glyphs, ink) => {
                painter.text(
                    at(x, y),
                    Align2::CENTER_CENTER,
                    glyphs,
                    picture_font(size * unit),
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

/// Fills a card on the night sky: a square picture beside its words, or over them if they need the
/// width.
pub fn picture_and_words(
    ui: &mut Ui,
    figures: &[Figure],
    size: f32,
    title: &str,
    blurb: &str,
    note: Option<&str>,
) {
    let theme = Theme::of(ui);
    let whole = ui.max_rect();
    let font = theme.display(theme.by_screen(22.0, 20.0, 18.0));
    let square = Rect::from_min_size(whole.min, Vec2::splat(size));
    picture(ui, square, 1.0, figures);
    let beside = whole.with_min_x(square.right() + theme.gap() + 2.0);
    let needed = widest_word(ui, title, &font).max(widest_word(ui, blurb, &theme.small()));
    let area = if needed < beside.width() { beside } else { whole.with_min_y(square.bottom()) };
    let words = &mut inside(ui, area);
    text(words, title, font, theme.colours.card.face);
    text(words, blurb, theme.small(), theme.colours.on_night);
    if let Some(note) = note {
        text(words, note, theme.small(), theme.colours.amber.face);
    }
    row(ui, size.max(words.min_rect().bottom() - whole.top()));
}
