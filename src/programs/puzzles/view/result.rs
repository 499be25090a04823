//! The card of a puzzle's result, with its stars.

use bevy_egui::egui::{Ui, vec2};

use super::stars;
use crate::programs::puzzles::flow::screens::ending::ResultBody;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw(ui: &mut Ui, view: &mut View, &ResultBody(earned): &ResultBody) {
    // Swap the title, which is the last answer, with the result: the stage already shows that
    // answer.
    let mut dialog = view.dialog.clone();
    if let Some(verdict) = dialog.lines.first_mut() {
        std::mem::swap(verdict, &mut dialog.title);
    }
    let above = &|ui: &mut Ui, _: &mut View| {
        let theme = Theme::of(ui);
        let line = widgets::row(ui, theme.roomy_or_compact(58.0, 42.0));
        let colour =
            if earned.is_some() { theme.colours.amber.face } else { theme.colours.card.lip };
        stars::row(
            ui.painter(),
            line.center() - vec2(0.0, 2.0),
            line.height() * 0.86,
            colour,
            earned,
        );
    };
    view.draw_as(&dialog, |view| standard::draw(ui, view, Extras { above, ..Extras::NONE }));
}
