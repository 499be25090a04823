//! A small row of tiles on a card, or a bar where the numbers are too many for tiles.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::arrange::{columns, row};
use super::text::{ends, shrink_to_fit, text_width};
use crate::common::parsing::digits::grouped;
use crate::window::style::theme::{Theme, display_font};

/// A bar that would be shorter than this between its labels goes under them.
const SHORTEST_BAR: f32 = 120.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    Open,
    /// It fits only if an answer was a lie.
    Doubtful,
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
            Mark::Doubtful => (colours.soft, colours.ink, colours.ink),
            Mark::RuledOut => (colours.soft, colours.soft, colours.quiet_ink),
            Mark::Guessed(fill) => (fill, fill, colours.ink),
        };
        painter.rect(tile, 7, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        if has_numbers {
            painter.text(tile.center(), Align2::CENTER_CENTER, number, font.clone(), ink);
        }
    }
}

/// A bar for the numbers that were still possible, with a marker at the guess, and a line under the
/// best guesses.
pub fn range_bar(
    ui: &mut Ui,
    possible: RangeInclusive<i64>,
    guess: i64,
    colour: Color32,
    best: &[RangeInclusive<i64>],
) {
    let theme = Theme::of(ui);
    let [low, high] = [*possible.start(), *possible.end()].map(grouped);
    let [before, after] = [&low, &high].map(|end| text_width(ui, end, &theme.small()) + 10.0);
    let is_between = before + SHORTEST_BAR + after <= ui.available_width();
    let top = ui.cursor().top();
    ends(ui, &low, &high);
    let area = if is_between {
        let labels = ui.max_rect().with_min_y(top).with_max_y(ui.cursor().top());
        labels.with_min_x(labels.left() + before).with_max_x(labels.right() - after)
    } else {
        row(ui, 24.0).shrink2(vec2(6.0, 0.0))
    };
    let count = (possible.end() - possible.start() + 1) as f64;
    let x = |number: f64| {
        let share = (number - *possible.start() as f64) / count;
        area.left() + area.width() * share.clamp(0.0, 1.0) as f32
    };
    let track = Rect::from_center_size(area.center(), vec2(area.width(), 10.0));
    ui.painter().rect_filled(track, 5, theme.colours.soft);
    let marker = pos2(x(guess as f64 + 0.5), area.center().y);
    ui.painter().rect_filled(Rect::from_center_size(marker, vec2(12.0, 24.0)), 5, colour);
    let line = row(ui, 4.0);
    for run in best {
        mark_best(
            ui,
            line.with_min_x(x(*run.start() as f64)).with_max_x(x(*run.end() as f64 + 1.0)),
        );
    }
}

/// The green line under the best guesses.
pub fn mark_best(ui: &Ui, line: Rect) {
    let mark = Rect::from_center_size(line.center(), vec2(line.width().max(8.0), line.height()));
    ui.painter().rect_filled(mark, 2, Theme::of(ui).colours.right.lip);
}
