//! The end of a game of the day: its stars, its rows of tiles, and the time to the next.

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::shell::hub::day_result::{DayResult, TileRow};
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Icon};

pub fn draw(ui: &mut Ui, view: &mut View, result: &DayResult) {
    let above = &|ui: &mut Ui, _: &mut View| {
        if let Some(earned) = result.stars {
            large_stars(ui, earned);
        }
    };
    let under_heading = &|ui: &mut Ui, _: &mut View| {
        rows(ui, result);
        widgets::paragraph(ui, &result.countdown.in_words());
    };
    standard::draw(ui, view, Extras { above, under_heading, ..Extras::NONE });
}

fn large_stars(ui: &mut Ui, earned: u8) {
    let theme = Theme::of(ui);
    let line = widgets::row(ui, theme.roomy_or_compact(58.0, 42.0));
    let colour = if earned > 0 { theme.colours.amber.face } else { theme.colours.card.lip };
    widgets::three_stars(ui.painter(), line.center(), line.height() * 0.86, colour, earned);
}

/// Each row ends in a star or a cross, unless the stars stand above.
fn rows(ui: &mut Ui, result: &DayResult) {
    let theme = Theme::of(ui);
    let has_ends = result.stars.is_none();
    let lengths = result.rows.iter().map(|row| row.was_best.len() + usize::from(has_ends));
    let longest = lengths.max().unwrap_or(1) as f32;
    let step = (ui.available_width() / longest).min(theme.roomy_or_compact(44.0, 36.0));
    ui.add_space(theme.gap());
    for row in &result.rows {
        let line = widgets::row(ui, step);
        let centre =
            |place: usize| line.center() + vec2((place as f32 + 0.5 - longest / 2.0) * step, 0.0);
        for (place, &was_best) in row.was_best.iter().enumerate() {
            tile(ui, centre(place), step, was_best);
        }
        if has_ends {
            row_end(ui, centre(row.was_best.len()), step, row);
        }
        widgets::name(ui, line, &row.spoken);
    }
    ui.add_space(theme.gap());
}

/// A square for a best move, and a diamond for any other.
fn tile(ui: &Ui, centre: Pos2, size: f32, was_best: bool) {
    let colours = Theme::of(ui).colours;
    ui.painter().add(if was_best {
        let square = Rect::from_center_size(centre, Vec2::splat(size * 0.88));
        Shape::rect_filled(square, size * 0.2, colours.right.face)
    } else {
        let ways = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
        let corners = ways.map(|way| centre + way * size * 0.45);
        Shape::convex_polygon(corners.into(), colours.too_high.face, Stroke::NONE)
    });
}

fn row_end(ui: &Ui, centre: Pos2, size: f32, row: &TileRow) {
    let colours = Theme::of(ui).colours;
    match row.stars {
        0 => Icon::Cross.paint(ui.painter(), centre, size * 0.85, colours.too_high.text),
        _ => Icon::Star.paint(ui.painter(), centre, size * 0.85, colours.amber.face),
    }
}
