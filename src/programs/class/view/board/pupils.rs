//! The Pupils tab: a card for each result, over the whole screen.

use bevy_egui::egui::Ui;

use super::{frame, roll};
use crate::programs::class::flow::board::pupils::Scores;
use crate::shell::dialog::Rank;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw(ui: &mut Ui, view: &mut View, Scores(scores): &Scores) {
    frame::page(ui, view, Rank::Staged, |ui, view, room| {
        let theme = Theme::of(ui);
        frame::panel(ui, theme.colours.card.face, room.height, |ui, height| {
            let top = ui.cursor().top();
            roll::heading(ui, view, scores, true);
            for line in &view.dialog.lines {
                widgets::aside(ui, line);
            }
            ui.add_space(theme.gap() / 2.0);
            let left = height - (ui.cursor().top() - top);
            roll::tiles(ui, view, scores, if room.is_wide { left } else { 0.0 });
        });
    });
}
