//! The review of one match: the verdict, and then each guess as a picture and a sentence.

use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::marks::{answer_style, numeral_width};
use super::verdict;
use crate::common::parsing::digits::grouped;
use crate::common::words::t;
use crate::programs::guess::flow::review::{GuessText, ReviewText};
use crate::programs::guess::rules::{Match, SetUp, Verdict};
use crate::window::style::palette::Paint;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Chip, Mark};

/// A range with less width than this for each number is drawn as a bar.
const NARROWEST_TILE: f32 = 26.0;
/// A bar that would be shorter than this between its labels goes under them.
const SHORTEST_BAR: f32 = 120.0;

/// Draws the review. If the player presses Try again, returns the position to restart from.
pub fn draw(
    ui: &mut Ui,
    number: usize,
    review: &ReviewText,
    record: &Match,
    may_try_again: bool,
) -> Option<SetUp> {
    let theme = Theme::of(ui);
    verdict::draw(ui, number, review);
    let mut chosen = None;
    let width = |number| numeral_width(number, theme.small().size) + 7.0;
    let tile_width =
        width(record.range().low()).max(width(record.range().high())).max(NARROWEST_TILE);
    for (index, (guess, turn)) in review.guesses.iter().zip(record.turns()).enumerate() {
        ui.add_space(8.0);
        let paint = answer_style(turn.answer, theme.colours).0;
        if record.range().count() as f32 * tile_width <= ui.available_width() {
            tiles(ui, guess, record, paint);
        } else {
            bar(ui, guess, paint);
        }
        sentence(ui, guess);
        if may_try_again && guess.judged.chance < guess.judged.best_chance {
            let chip = Chip::new(egui::Id::new(("try again", index)), t!("review-try-again"));
            chosen = chosen.or(widgets::chips(ui, &[chip], false).map(|_| guess.position));
        }
    }
    widgets::aside(ui, &t!("review-green"));
    chosen
}

fn tiles(ui: &mut Ui, guess: &GuessText, record: &Match, paint: Paint) {
    let theme = Theme::of(ui);
    let mut area = widgets::row(ui, theme.scaled(38.0));
    area.set_width(area.width().min(record.range().count() as f32 * theme.scaled(46.0)));
    widgets::tile_strip(ui, area, record.range().numbers(), |number| match number {
        _ if number == guess.judged.guess => Mark::Guessed(paint.face),
        _ if guess.position.range.contains(number) => Mark::Open,
        _ => Mark::RuledOut,
    });
    let best = guess.judged.best_low..=guess.judged.best_high;
    let edge = |number: i64| {
        area.left()
            + area.width() * (number - record.range().low()) as f32 / record.range().count() as f32
    };
    underline(ui, edge(*best.start()) + 3.0, edge(best.end() + 1) - 3.0);
}

/// A bar for the numbers that were still possible, with a marker at the guess.
fn bar(ui: &mut Ui, guess: &GuessText, paint: Paint) {
    let theme = Theme::of(ui);
    let possible = guess.position.range;
    let [low, high] = [possible.low(), possible.high()].map(grouped);
    let [before, after] =
        [&low, &high].map(|end| widgets::text_width(ui, end, &theme.small()) + 10.0);
    let is_between = before + SHORTEST_BAR + after <= ui.available_width();
    let top = ui.cursor().top();
    widgets::ends(ui, &low, &high);
    let area = if is_between {
        let labels = ui.max_rect().with_min_y(top).with_max_y(ui.cursor().top());
        labels.with_min_x(labels.left() + before).with_max_x(labels.right() - after)
    } else {
        widgets::row(ui, 24.0).shrink2(vec2(6.0, 0.0))
    };
    let left = area.left();
    let right = area.right();
    let painter = ui.painter();
    let x = |number: f64| {
        let share = (number - possible.low() as f64) / possible.count() as f64;
        left + (right - left) * share.clamp(0.0, 1.0) as f32
    };
    let track = Rect::from_x_y_ranges(left..=right, area.center().y - 5.0..=area.center().y + 5.0);
    painter.rect_filled(track, 5, theme.colours.soft);
    let marker = egui::pos2(x(guess.judged.guess as f64 + 0.5), area.center().y);
    painter.rect_filled(Rect::from_center_size(marker, vec2(12.0, 24.0)), 5, paint.face);
    underline(ui, x(guess.judged.best_low as f64), x(guess.judged.best_high as f64 + 1.0));
}

/// Marks the best guesses.
fn underline(ui: &mut Ui, left: f32, right: f32) {
    let line = widgets::row(ui, 4.0);
    let mark = Rect::from_center_size(
        egui::pos2((left + right) / 2.0, line.center().y),
        vec2((right - left).max(8.0), 4.0),
    );
    ui.painter().rect_filled(mark, 2, Theme::of(ui).colours.right.lip);
}

fn sentence(ui: &mut Ui, guess: &GuessText) {
    let theme = Theme::of(ui);
    let paint = if guess.judged.verdict == Verdict::Best {
        theme.colours.right
    } else {
        theme.colours.too_high
    };
    widgets::text(ui, &guess.words, theme.body(), paint.text);
}
