//! The lab's histogram: bars that grow toward the band where a fair generator stays.

use bevy::prelude::App;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::flow::phrases::brief;
use super::rules::Histogram;
use crate::common::words::{percent_to, t};
use crate::shell::dialog::Body;
use crate::window::bodies::DrawBodies;
use crate::window::dialog_card::{self, Extras};
use crate::window::layout::Layout;
use crate::window::theme::Theme;
use crate::window::view::View;
use crate::window::widgets;

pub fn plugin(app: &mut App) {
    app.draw_body(|ui, view, bars: &Histogram| {
        let under_heading = &|ui: &mut Ui, view: &mut View| draw(ui, view.layout, bars);
        dialog_card::draw(ui, view, Extras { under_heading, ..Extras::NONE });
    });
}

fn draw(ui: &mut Ui, layout: &Layout, histogram: &Histogram) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    ui.add_space(theme.gap());
    let plot = widgets::row(ui, (layout.screen.height() - theme.scaled(470.0)).clamp(80.0, 210.0));
    let painter = ui.painter().clone();
    painter.rect_filled(plot, 6, colours.field);
    // Scaled for the end of the run, so that the bars are seen to grow.
    let tallest =
        histogram.bars.iter().fold(1.0, |most, bar| bar.draws.max(bar.most_fair).max(most));
    let scale =
        f64::from(plot.height()) * 0.94 * histogram.progress.clamp(0.0, 1.0).sqrt() / tallest;
    let level = |draws: f64| plot.bottom() - (draws * scale) as f32;
    for (bar, column) in
        histogram.bars.iter().zip(widgets::columns(plot, histogram.bars.len(), 0.0))
    {
        let band =
            Rect::from_x_y_ranges(column.x_range(), level(bar.most_fair)..=level(bar.least_fair));
        painter.rect_filled(band, 0, colours.field.lerp_to_gamma(colours.right.face, 0.45));
        let body = column
            .shrink2(vec2(column.width() * 0.14, 0.0))
            .with_min_y(level(bar.draws).min(plot.bottom() - 2.0));
        painter.rect_filled(
            body,
            1,
            if bar.is_fair() { colours.focus } else { colours.too_high.text },
        );
        for edge in [band.top(), band.bottom()] {
            painter.hline(column.x_range(), edge, (1.5, colours.right.lip));
        }
    }
    widgets::ends(ui, &brief(&histogram.low.to_string()), &brief(&histogram.high.to_string()));
    let draws = histogram.draws;
    widgets::name(ui, plot, &t!("histogram", draws));
    let so_far = || t!("histogram-growing", draws, share = percent_to(histogram.progress, 0));
    widgets::aside(ui, &histogram.lines().pop().unwrap_or_else(so_far));
}
