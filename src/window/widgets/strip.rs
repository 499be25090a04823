//! A small row of tiles on a card.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui};

use super::{columns, fitted};
use crate::rules::guess::NumberRange;
use crate::window::palette::Paint;
use crate::window::theme::{Theme, display_font};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    Open,
    RuledOut,
    Guessed(Paint),
}

pub fn tile_strip(ui: &Ui, area: Rect, range: NumberRange, mark: impl Fn(i64) -> Mark) {
    let (colours, painter) = (Theme::of(ui).colours, ui.painter());
    let gap = if area.width() < 340.0 { 3.0 } else { 5.0 };
    for (number, tile) in range.numbers().zip(columns(area, range.count() as usize, gap)) {
        let (fill, edge, ink) = match mark(number) {
            Mark::Open => (colours.field, colours.card.lip, colours.ink),
            Mark::RuledOut => (colours.soft, colours.soft, colours.quiet_ink),
            Mark::Guessed(paint) => (paint.face, paint.face, colours.ink),
        };
        painter.rect(tile, 7, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        let digits = number.to_string();
        let font = fitted(ui, &digits, display_font(tile.height() * 0.47), tile.width() - 4.0);
        painter.text(tile.center(), Align2::CENTER_CENTER, digits, font, ink);
    }
}
