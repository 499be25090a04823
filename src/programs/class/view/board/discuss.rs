//! The Discuss tab: a chart, beside the names.

use bevy_egui::egui::Ui;

use super::{frame, roll};
use crate::programs::class::flow::board::discuss::Slide;
use crate::programs::class::view::chart;
use crate::shell::dialog::Rank;
use crate::window::dialog::choices;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn draw(ui: &mut Ui, view: &mut View, slide: &Slide) {
    frame::page(ui, view, Rank::Staged, |ui, view, room| {
        let theme = Theme::of(ui);
        let colours = theme.colours;
        frame::two_panels(
            ui,
            room,
            0.62,
            [colours.glass, colours.card.face],
            |ui, panel, height| {
                if panel == 1 {
                    let top = ui.cursor().top();
                    roll::heading(ui, view, &slide.roll, true);
                    return roll::tiles(ui, view, &slide.roll, height - (ui.cursor().top() - top));
                }
                if let Some(shown) = &slide.chart {
                    widgets::text(ui, &shown.title, theme.subheading(), colours.card.face);
                    chart::draw(ui, shown);
                    widgets::text(ui, &shown.caption, theme.body(), colours.on_night);
                }
                choices::buttons(ui, view);
            },
        );
    });
}
