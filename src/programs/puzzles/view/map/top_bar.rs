//! The top of the map.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::common::words::t;
use crate::programs::puzzles::flow::screens::map::Map;
use crate::shell::dialog::Rank;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button, Chip};

/// Back, the title, the total and the two ways to start. They wrap as the room runs out.
pub fn draw(ui: &mut Ui, view: &mut View, map: &Map) {
    let theme = Theme::of(ui);
    let dialog = view.dialog;
    let colours = theme.colours;
    let room = ui.available_width();
    let font = theme.subheading();
    let back = [Chip::new(view.id("back"), t!("puzzle-back"))];
    let total = format!("{} / {}", map.progress.total_stars(), Map::most_stars());
    let mut widths = vec![
        widgets::chips_width(ui, &back) + 1.0,
        widgets::text_width(ui, &dialog.title, &theme.heading()) + 1.0,
        widgets::text_width(ui, &total, &font) + font.size * 1.4,
    ];
    widths.extend(dialog.choices.iter().map(|choice| Button::width(ui, &choice.label).min(room)));
    let height = theme.control_height().max(theme.heading().size * 1.25);
    for items in widgets::wrap(&widths, room, theme.gap()) {
        let line = widgets::row(ui, height);
        let spare = room + theme.gap()
            - widths[items.clone()].iter().map(|width| width + theme.gap()).sum::<f32>();
        let mut left = line.left();
        for item in items.clone() {
            // The title (item 1) takes its line's spare width. On a line of start buttons (items 3
            // and up), they share it.
            let stretch = match item {
                1 => spare,
                3.. if items.start >= 3 => spare / items.len() as f32,
                _ => 0.0,
            };
            let area = Rect::from_x_y_ranges(left..=left + widths[item] + stretch, line.y_range());
            left = area.right() + theme.gap();
            match item {
                0 => {
                    if widgets::chips(&mut widgets::inside(ui, area), &back, true).is_some() {
                        view.chosen = Some(dialog.escape.clone());
                    }
                }
                1 => {
                    ui.painter().text(
                        area.left_center(),
                        Align2::LEFT_CENTER,
                        &dialog.title,
                        theme.heading(),
                        colours.card.face,
                    );
                    widgets::name(ui, area, &dialog.title);
                }
                2 => {
                    let centre = area.left_center() + vec2(font.size / 2.0, 0.0);
                    widgets::star(ui.painter(), centre, font.size, colours.amber.face, true);
                    let start = area.left_center() + vec2(font.size * 1.2, 0.0);
                    ui.painter().text(
                        start,
                        Align2::LEFT_CENTER,
                        &total,
                        font.clone(),
                        colours.amber.face,
                    );
                    widgets::name(ui, area, &map.stars_in_words());
                }
                _ => start_button(ui, view, item - 3, area),
            }
        }
    }
}

fn start_button(ui: &Ui, view: &mut View, index: usize, area: Rect) {
    let colours = Theme::of(ui).colours;
    let choice = &view.dialog.choices[index];
    let id = view.choice_id(index);
    let paint = if choice.rank == Rank::Main { colours.amber } else { colours.card };
    if Button::new(id, &choice.label).painted(Some(paint)).show(ui, area) {
        view.press(index);
    }
    // A button's usual focus ring is too dark to see on the night sky.
    if let Some(response) = ui.ctx().read_response(id) {
        widgets::focus_ring(ui, &response, Theme::CORNER.into(), colours.card.face);
    }
}
