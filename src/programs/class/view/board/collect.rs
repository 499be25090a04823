//! The Collect tab: the ways to add results, beside the names.

use bevy_egui::egui::Ui;

use super::{frame, roll};
use crate::programs::class::flow::board::collect::tab::Arrivals;
use crate::shell::dialog::Rank;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw(ui: &mut Ui, view: &mut View, Arrivals(names): &Arrivals) {
    frame::page(ui, view, Rank::Staged, |ui, view, room| {
        let theme = Theme::of(ui);
        frame::two_panels(ui, room, 0.32, [theme.colours.card.face; 2], |ui, panel, height| {
            if panel == 1 {
                return roll::draw(ui, view, names, height);
            }
            frame::stacked_choices(ui, view);
            for line in &view.dialog.lines {
                ui.add_space(theme.gap());
                widgets::paragraph(ui, line);
            }
        });
    });
}
