//! A small row of tiles on a card.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui};

use super::arrange::columns;
use super::text::{shrink_to_fit, text_width};
use crate::window::style::theme::{Theme, display_font};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    Open,
    RuledOut,
    Guessed(Color32),
}

/// Draws a tile for each of `numbers`. The numbers are left off if they would be too small to read.
pub fn tile_strip(ui: &Ui, area: Rect, numbers: RangeInclusive<i64>, mark: impl Fn(i64) -> Mark) {
    let colours = Theme::of(ui).colours;
    let painter = ui.painter();
    let gap = if area.width() < 340.0 { 3.0 } else { 5.0 };
    let room = (area.width() + gap) / numbers.clone().count() as f32 - gap - 2.0;
    let ends = [numbers.start(), numbers.end()].map(i64::to_string);
    let longest = if ends[0].len() > ends[1].len() { &ends[0] } else { &ends[1] };
    let font = shrink_to_fit(ui, longest, display_font(area.height() * 0.47), room);
    let has_numbers = text_width(ui, longest, &font) <= room && font.size <= area.height();
    for (number, tile) in numbers.clone().zip(columns(area, numbers.count(), gap)) {
        let (fill, edge, ink) = match mark(number) {
            Mark::Open => (colours.field, colours.card.lip, colours.ink),
            Mark::RuledOut => (colours.soft, colours.soft, colours.quiet_ink),
            Mark::Guessed(fill) => (fill, fill, colours.ink),
        };
        painter.rect(tile, 7, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        if has_numbers {
            painter.text(tile.center(), Align2::CENTER_CENTER, number, font.clone(), ink);
        }
    }
}
