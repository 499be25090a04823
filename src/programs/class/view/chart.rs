//! Where the class guessed: a dot for each best guess, and a ring for each other one.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::common::parsing::digits::grouped;
use crate::common::words::t;
use crate::programs::class::flow::board::discuss::TurnChart;
use crate::programs::class::rules::chart::Column;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const LARGEST_DOT: f32 = 17.0;
/// Smaller dots would be a blur, so a crowd is drawn as bars.
const SMALLEST_DOT: f32 = 6.0;
const HEIGHT: f32 = 132.0;

/// A filled dot for a best guess and a ring for any other, so that colour is not the only sign.
pub fn dot(ui: &Ui, centre: Pos2, size: f32, is_best: bool, colour: Color32) {
    if is_best {
        ui.painter().circle_filled(centre, size * 0.46, colour);
    } else {
        ui.painter().circle_stroke(centre, size * 0.3, (size * 0.17, colour));
    }
}

pub fn draw(ui: &mut Ui, shown: &TurnChart) {
    match &shown.chart.number_line {
        Some(line) => on_number_line(ui, shown, line),
        None => in_named_rows(ui, shown),
    }
}

/// Stacks a column's dots from `foot` along `direction`, whose length holds `tallest` dots.
fn pile(ui: &Ui, column: &Column, foot: Pos2, direction: Vec2, tallest: usize, width: f32) {
    let colours = Theme::of(ui).colours;
    let each = (direction.length() / tallest as f32).min(LARGEST_DOT);
    let after = |count: f32| foot + direction.normalized() * each * count;
    for (is_best, from, count) in [(true, 0, column.best), (false, column.best, column.other)] {
        let colour = if is_best { colours.right.face } else { colours.amber.face };
        if each >= SMALLEST_DOT {
            let size = each.min(width.max(SMALLEST_DOT * 1.5));
            (from..from + count)
                .for_each(|at| dot(ui, after(at as f32 + 0.5), size, is_best, colour));
        } else if count > 0 {
            let ends = Rect::from_two_pos(after(from as f32), after((from + count) as f32));
            let bar = ends.expand2(
                direction.normalized().rot90().abs() * width.min(LARGEST_DOT) * 0.35
                    + vec2(0.5, 0.5),
            );
            let fill = if is_best { colour } else { Color32::TRANSPARENT };
            ui.painter().rect(bar, 1, fill, (1.5, colour), StrokeKind::Inside);
        }
    }
}

fn tallest(shown: &TurnChart) -> usize {
    shown.chart.columns.iter().map(Column::count).max().unwrap_or(1)
}

fn on_number_line(ui: &mut Ui, shown: &TurnChart, line: &RangeInclusive<i64>) {
    let theme = Theme::of(ui);
    let low = *line.start();
    let high = *line.end();
    let colours = theme.colours;
    let area = widgets::row(ui, HEIGHT);
    let numbers = (high - low + 1) as f32;
    let across = area.x_range().shrink(LARGEST_DOT / 2.0);
    let x_of =
        |number: f64| across.min + across.span() * ((number - low as f64) as f32 + 0.5) / numbers;
    for best in &shown.chart.best {
        let [left, right] = [*best.start() as f64 - 0.5, *best.end() as f64 + 0.5].map(x_of);
        let band = Rect::from_x_y_ranges(left - 1.0..=right + 1.0, area.y_range());
        ui.painter().rect_filled(band, 6, colours.right.face.gamma_multiply(0.3));
        let label = t!("class-best");
        if widgets::text_width(ui, &label, &theme.small()) < band.width() / 2.0 - LARGEST_DOT {
            let corner = band.min + vec2(6.0, 2.0);
            ui.painter().text(corner, Align2::LEFT_TOP, label, theme.small(), colours.card.face);
        }
    }
    ui.painter().hline(across, area.bottom(), (3.0, colours.on_night));
    let width = across.span() / numbers.min(50.0);
    for column in &shown.chart.columns {
        pile(
            ui,
            column,
            pos2(x_of(column.place()), area.bottom() - 3.0),
            vec2(0.0, 6.0 - HEIGHT),
            tallest(shown),
            width,
        );
    }
    ticks(ui, line, x_of);
}

/// Labels the two ends, and round numbers between them while there is room.
fn ticks(ui: &mut Ui, line: &RangeInclusive<i64>, x_of: impl Fn(f64) -> f32) {
    let theme = Theme::of(ui);
    let low = *line.start();
    let high = *line.end();
    let width_of = |ui: &Ui, number| widgets::text_width(ui, &grouped(number), &theme.body());
    let room = width_of(ui, low).max(width_of(ui, high)) + theme.gap() * 2.0;
    if room * 2.0 > ui.available_width() {
        for end in [low, high] {
            widgets::text(ui, &grouped(end), theme.small(), theme.colours.on_night);
        }
        return;
    }
    let area = widgets::row(ui, theme.scaled(26.0));
    widgets::name(ui, area, &t!("range", low, high));
    let step = widgets::round_step((high - low) as f64 * f64::from(room / area.width())) as i64;
    let round = (low.div_euclid(step) + 1..=high.div_euclid(step)).map(|count| count * step);
    let mut taken: Vec<Rect> = Vec::new();
    for number in [low, high].into_iter().chain(round) {
        let half = width_of(ui, number) / 2.0;
        let centre = pos2(
            x_of(number as f64).clamp(area.left() + half, area.right() - half),
            area.center().y,
        );
        let label = Rect::from_center_size(centre, vec2(half * 2.0 + theme.gap(), 1.0));
        if !taken.iter().any(|other| other.intersects(label)) {
            ui.painter().text(
                centre,
                Align2::CENTER_CENTER,
                grouped(number),
                theme.body(),
                theme.colours.on_night,
            );
            taken.push(label);
        }
    }
}

fn in_named_rows(ui: &mut Ui, shown: &TurnChart) {
    let theme = Theme::of(ui);
    for (column, name) in shown.chart.columns.iter().zip(&shown.names) {
        let free = ui.available_rect_before_wrap();
        let (left, right) = free.with_max_y(f32::INFINITY).split_left_right_at_x(free.center().x);
        let words = widgets::text(
            &mut widgets::inside(ui, left),
            name,
            theme.body(),
            theme.colours.on_night,
        );
        let line = widgets::row(ui, words.rect.height());
        let foot = pos2(right.left() + theme.gap(), line.center().y);
        pile(ui, column, foot, vec2(right.right() - foot.x, 0.0), tallest(shown), LARGEST_DOT);
    }
}
