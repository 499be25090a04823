//! The review of one match: the verdict, and then each guess as a picture and a sentence.

use bevy_egui::egui::{self, Ui};

use super::marks::{answer_style, numeral_width};
use super::verdict;
use crate::common::words::t;
use crate::programs::guess::flow::review::{GuessText, ReviewText};
use crate::programs::guess::rules::{Match, SetUp, Verdict};
use crate::window::style::palette::Paint;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Chip, Mark};

/// A range with less width than this for each number is drawn as a bar.
const NARROWEST_TILE: f32 = 26.0;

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
            let judged = guess.judged;
            let best = judged.best_low..=judged.best_high;
            let possible = guess.position.range.numbers();
            widgets::range_bar(ui, possible, judged.guess, paint.face, &[best]);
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
    let line = widgets::row(ui, 4.0).with_min_x(edge(*best.start()) + 3.0);
    widgets::mark_best(ui, line.with_max_x(edge(best.end() + 1) - 3.0));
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
