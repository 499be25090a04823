//! Small pieces that the other views share: the dots for guesses left, and an answer's colour and
//! arrow.

use bevy_egui::egui::{Rect, Stroke, Ui, vec2};

use crate::common::parsing::digits::grouped;
use crate::common::words::t;
use crate::programs::guess::flow::play::turns::MatchBody;
use crate::programs::guess::rules::{Answer, GuessesLeft};
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::palette::{Paint, Palette};
use crate::window::style::theme::Theme;
use crate::window::widgets::Icon;

/// More guesses than this are not drawn as dots. The dialog's text counts them.
const MOST_DOTS: usize = 7;

pub fn draw_card(ui: &mut Ui, view: &mut View, body: &MatchBody) {
    let beside_title =
        &|ui: &Ui, line| body.guesses.map_or(0.0, |(left, allowed)| dots(ui, line, left, allowed));
    // Nothing may move between the press that picks a tile and the press that plays it.
    let advice = if body.shows_piles {
        t!("lesson-piles", guess = 10, below = 10, above = 10)
    } else {
        t!("prompt-ruled-out", guess = 100)
    };
    let longest_advice = (view.dialog.form.fields.len() == 1).then_some(advice.as_str());
    standard::draw(ui, view, Extras { beside_title, longest_advice, ..Extras::NONE });
}

/// A dot for each guess, hollow once it is spent, at the right of `line`. Returns their width.
fn dots(ui: &Ui, line: Rect, left: GuessesLeft, allowed: GuessesLeft) -> f32 {
    let theme = Theme::of(ui);
    let step = theme.roomy_or_compact(26.0, 18.0);
    let width = step * allowed.count() as f32;
    if allowed.count() > MOST_DOTS || width > line.width() - theme.heading().size * 8.0 {
        return 0.0;
    }
    for dot in 0..allowed.count() {
        let centre = line.right_center() - vec2(step * (dot as f32 + 0.35), 0.0);
        let radius = step * 0.31;
        if dot < left.count() {
            ui.painter().circle_filled(centre, radius, theme.colours.amber.face);
        } else {
            ui.painter().circle_stroke(
                centre,
                radius - 1.5,
                Stroke::new(2.0, theme.colours.on_ruled_out),
            );
        }
    }
    width
}

/// An upper bound on the width of `number` at a font size. The stage is planned outside egui's
/// pass, where text cannot be measured.
pub fn numeral_width(number: i64, size: f32) -> f32 {
    let width = |symbol: char| if matches!(symbol, ',' | '\u{A0}') { 0.25 } else { 0.575 };
    grouped(number).chars().map(width).sum::<f32>() * size
}

/// An answer's colour, and its arrow, which points to where the number is.
pub fn answer_style(answer: Answer, colours: &Palette) -> (Paint, Option<Icon>) {
    match answer {
        Answer::TooHigh => (colours.too_high, Some(Icon::Left)),
        Answer::TooLow => (colours.too_low, Some(Icon::Right)),
        Answer::Correct => (colours.right, None),
    }
}
