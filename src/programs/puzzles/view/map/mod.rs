//! The map: a panel for each host, with its levels and their stars.

mod bookmark;
mod panel;
mod top_bar;

use bevy_egui::egui::{Ui, vec2};

use crate::programs::puzzles::flow::screens::map::Map;
use crate::programs::puzzles::hosts::HOSTS;
use crate::window::dialog::card;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const WIDEST: f32 = 1200.0;
const NARROWEST_PANEL: f32 = 250.0;
const MOST_COLUMNS: usize = 4;

pub fn draw(ui: &mut Ui, view: &mut View, map: &Map) {
    let theme = Theme::of(ui);
    let mut page = view.layout.screen.shrink2(vec2(theme.roomy_or_compact(20.0, 12.0), 12.0));
    page = page.shrink2(vec2((page.width() - theme.scaled(WIDEST)).max(0.0) / 2.0, 0.0));
    card::scroll(ui, view.id("map"), page, |ui| {
        let gap = theme.roomy_or_compact(12.0, 10.0);
        ui.spacing_mut().item_spacing.y = theme.gap();
        top_bar::draw(ui, view, map);
        widgets::text(ui, &view.dialog.lines.join(" "), theme.body(), theme.colours.on_night);
        ui.spacing_mut().item_spacing.y = gap;
        let columns = (page.width() / theme.scaled(NARROWEST_PANEL + gap)) as usize;
        let columns = columns.clamp(1, MOST_COLUMNS);
        for hosts in HOSTS.chunks(columns) {
            let cells = widgets::columns(ui.available_rect_before_wrap(), columns, gap);
            let height = panel::draw_row(ui, view, map, hosts.iter().zip(cells).collect());
            widgets::row(ui, height);
        }
        bookmark::return_to(ui, view);
    });
}
