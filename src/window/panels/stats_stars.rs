//! Stars in Stats: a table of sets of levels, and a chart of a run of games.

use bevy_egui::egui::{Align, Layout, Ui, Vec2, vec2};

use crate::shell::catalogue::stats::{StarChart, StarRow, StarTable};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Icon};

const MOST_STARS: u8 = 3;

pub fn draw_table(ui: &mut Ui, table: &StarTable) {
    widgets::subheading(ui, &table.title);
    for row in &table.rows {
        ui.add_space(Theme::of(ui).gap() / 2.0);
        let area = ui.horizontal_top(|ui| draw_row(ui, row)).response.rect;
        widgets::name(ui, area, &row.description);
    }
}

/// The picture, and beside it the name and the total over a bar for each level.
fn draw_row(ui: &mut Ui, row: &StarRow) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let (_, frame) = ui.allocate_space(Vec2::splat(Theme::TARGET));
    ui.painter().rect_filled(frame, Theme::CORNER, colours.night_centre);
    widgets::picture(ui, frame.shrink(4.0), 1.0, row.picture);
    ui.add_space(theme.gap());
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        widgets::ends(ui, &row.name, &row.total);
        let bars = widgets::row(ui, 12.0);
        for (&stars, bar) in row.levels.iter().zip(widgets::columns(bars, row.levels.len(), 4.0)) {
            let earned = bar.width() * f32::from(stars) / f32::from(MOST_STARS);
            ui.painter().rect_filled(bar, 4, colours.soft);
            ui.painter().rect_filled(bar.with_max_x(bar.left() + earned), 4, colours.amber.face);
        }
    });
}

/// Each game is a pile of its stars, or a cross if it earned none.
pub fn draw_chart(ui: &mut Ui, chart: &StarChart) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    widgets::subheading(ui, &chart.title);
    let step = (ui.available_width() / chart.columns.len() as f32).min(theme.scaled(30.0));
    let size = step * 0.8;
    let area = widgets::row(ui, step * f32::from(MOST_STARS));
    for (&stars, column) in
        chart.columns.iter().zip(widgets::columns(area, chart.columns.len(), 2.0))
    {
        ui.painter().rect_filled(column, step / 4.0, colours.night_centre);
        let centre =
            |place: u8| column.center_bottom() - vec2(0.0, (f32::from(place) + 0.5) * step);
        for place in 0..stars {
            Icon::Star.paint(ui.painter(), centre(place), size, colours.amber.face);
        }
        if stars == 0 {
            Icon::Cross.paint(ui.painter(), centre(0), size * 0.8, colours.too_high.face);
        }
    }
    widgets::name(ui, area, &chart.description);
    match &chart.ends {
        [first, last] if first == last => _ = widgets::aside(ui, first),
        [first, last] => widgets::ends(ui, first, last),
    }
    ui.add_space(theme.gap());
}
