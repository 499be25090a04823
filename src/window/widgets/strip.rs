//! A small row of tiles on a card.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui};

use super::arrange::columns;
use super::text::fitted;
use crate::window::theme::{Theme, display_font};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    Open,
    RuledOut,
    Guessed(Color32),
}

pub fn tile_strip(ui: &Ui, area: Rect, numbers: RangeInclusive<i64>, mark: impl Fn(i64) -> Mark) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let gap = if area.width() < 340.0 { 3.0 } else { 5.0 };
    for (number, tile) in numbers.clone().zip(columns(area, numbers.count(), gap)) {
        let (fill, edge, ink) = match mark(number) {
            Mark::Open => (colours.field, colours.card.lip, colours.ink),
            Mark::RuledOut => (colours.soft, colours.soft, colours.quiet_ink),
            Mark::Guessed(fill) => (fill, fill, colours.ink),
        };
        painter.rect(tile, 7, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        let digits = number.to_string();
        let font = fitted(ui, &digits, display_font(tile.height() * 0.47), tile.width() - 4.0);
        painter.text(tile.center(), Align2::CENTER_CENTER, digits, font, ink);
    }
}
