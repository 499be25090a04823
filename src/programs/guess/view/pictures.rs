//! Dialogs that hold a picture: a Daily's result, and the lesson's comparison of two guesses.

use bevy_egui::egui::{Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::programs::guess::flow::report::daily::{Tiles, in_words};
use crate::programs::guess::flow::teaching::played_lesson::Comparison;
use crate::shell::dialog::Body;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Icon, Mark};

pub fn draw_tiles(ui: &mut Ui, view: &mut View, tiles: &Tiles) {
    standard::draw(ui, view, Extras { under_heading: &|ui, _| rows(ui, tiles), ..Extras::NONE });
}

/// A row for each match: a square for each best guess and a diamond for any other, and then a star
/// for a win or a cross for a loss.
fn rows(ui: &mut Ui, Tiles(matches): &Tiles) {
    let theme = Theme::of(ui);
    let longest = matches.iter().map(|played| played.was_best.len() + 1).max().unwrap_or(1) as f32;
    let colours = theme.colours;
    let step = (ui.available_width() / longest).min(theme.roomy_or_compact(44.0, 36.0));
    ui.add_space(theme.gap());
    for (number, played) in (1..).zip(matches) {
        let line = widgets::row(ui, step);
        let centre =
            |place: usize| line.center() + vec2((place as f32 + 0.5 - longest / 2.0) * step, 0.0);
        for (place, was_best) in played.was_best.iter().enumerate() {
            if *was_best {
                ui.painter().rect_filled(
                    Rect::from_center_size(centre(place), Vec2::splat(step * 0.88)),
                    step * 0.2,
                    colours.right.face,
                );
            } else {
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                    .map(|way| centre(place) + way * step * 0.45);
                ui.painter().add(Shape::convex_polygon(
                    corners.into(),
                    colours.too_high.face,
                    Stroke::NONE,
                ));
            }
        }
        let (icon, colour) = if played.won {
            (Icon::Star, colours.amber.face)
        } else {
            (Icon::Cross, colours.too_high.text)
        };
        icon.paint(ui.painter(), centre(played.was_best.len()), step * 0.85, colour);
        widgets::name(ui, line, &in_words(number, played));
    }
    ui.add_space(theme.gap());
}

pub fn draw_comparison(ui: &mut Ui, view: &mut View, comparison: &Comparison) {
    let under_heading = &|ui: &mut Ui, _: &mut View| {
        let theme = Theme::of(ui);
        let colours = theme.colours;
        for (&guess, words) in comparison.guesses.iter().zip(comparison.lines()) {
            ui.add_space(theme.gap());
            let strip = widgets::row(ui, theme.roomy_or_compact(34.0, 22.0));
            widgets::tile_strip(ui, strip, comparison.range.numbers(), |number| {
                match number.cmp(&guess) {
                    std::cmp::Ordering::Less => Mark::Guessed(colours.too_low.face),
                    std::cmp::Ordering::Equal => Mark::Open,
                    std::cmp::Ordering::Greater => Mark::Guessed(colours.too_high.face),
                }
            });
            widgets::aside(ui, &words);
        }
    };
    standard::draw(ui, view, Extras { under_heading, ..Extras::NONE });
}
