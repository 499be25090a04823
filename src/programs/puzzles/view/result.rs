//! The card of a puzzle's result, with its stars.

use bevy_egui::egui::{Ui, vec2};

use super::stars;
use crate::programs::puzzles::flow::screens::ending::ResultBody;
use crate::shell::dialog::Dialog;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// Draws `dialog`, an adjusted copy of `view.dialog`, in its place.
fn draw_as(dialog: &Dialog, ui: &mut Ui, view: &mut View, extras: Extras) {
    let draft = &mut *view.draft;
    let layout = &mut *view.layout;
    let keypad = &mut *view.keypad;
    let mut restyled = View { dialog, draft, layout, keypad, chosen: None };
    standard::draw(ui, &mut restyled, extras);
    view.chosen = restyled.chosen;
}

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
    draw_as(&dialog, ui, view, Extras { above, ..Extras::NONE });
}
