//! The lesson's comparison of first guesses, as strips of tiles.

use bevy_egui::egui::Ui;

use crate::programs::guess::flow::teaching::played_lesson::Comparison;
use crate::shell::dialog::Body;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Mark};

pub fn draw(ui: &mut Ui, view: &mut View, comparison: &Comparison) {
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
