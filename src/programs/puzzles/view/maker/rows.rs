//! Draws the given rows of a code puzzle. A press on a digit or a count moves it on by one.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::controls::{CORNER, Controls, GAP, grid, key_side, paint_label, paint_tile};
use crate::programs::puzzles::editors::editor::{Control, Place, Row};
use crate::window::style::theme::Theme;
use crate::window::widgets::{self, Button, Icon};

pub fn draw(ui: &mut Ui, controls: &mut Controls, rows: &[Row], add: &Control) {
    for (index, row) in rows.iter().enumerate() {
        draw_row(ui, controls, Place::Row(index), row);
    }
    let width = Button::width(ui, &add.name).min(ui.available_width());
    let size = vec2(width, Button::height(ui, &add.name, width));
    for area in grid(ui, 1, size) {
        worded_button(ui, controls, area, (Place::NewRow, 0), &add.name, add);
    }
}

fn worded_button(
    ui: &Ui,
    controls: &mut Controls,
    area: Rect,
    key: (Place, usize),
    label: &str,
    control: &Control,
) {
    let ink = controls.button(ui, area, key, control);
    let words = widgets::centred(ui, label, Theme::of(ui).button(), ink, area.width() - GAP * 2.0);
    widgets::paint_centred(ui, area.center(), words);
}

/// The digits, the two counts and a cross. On a narrow screen the counts have lines of their own.
fn draw_row(ui: &mut Ui, controls: &mut Controls, place: Place, row: &Row) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let room = ui.available_width() - GAP * 2.0;
    let side = key_side(&theme);
    let length = row.digits.len();
    let widths = row.counts.each_ref().map(|(label, _)| Button::width(ui, label));
    let count_width = widths[0].max(widths[1]).min(room);
    let keys_width = (side * (length + 1) as f32).min(room);
    let is_one_line = keys_width + count_width * 2.0 <= room;
    let count_lines = if count_width * 2.0 <= room { 1.0 } else { 2.0 };
    let heights = row.counts.each_ref().map(|(label, _)| Button::height(ui, label, count_width));
    let count_height = heights[0].max(heights[1]).max(side);
    let size = match is_one_line {
        true => vec2(keys_width + count_width * 2.0, side),
        false => vec2(room, side + count_height * count_lines),
    };
    let area = Rect::from_center_size(widgets::row(ui, size.y + GAP * 2.0).center(), size);
    ui.painter().rect_filled(area.expand(GAP), CORNER, colours.ruled_out);

    let key = vec2(keys_width / (length + 1) as f32, side);
    for (at, (digit, control)) in row.digits.iter().enumerate() {
        let tile = Rect::from_min_size(area.min + vec2(key.x * at as f32, 0.0), key);
        let is_hovered = controls.add(ui, tile, (place, "digit", at), control);
        paint_tile(ui, tile.shrink(2.0), colours.card, is_hovered);
        paint_label(ui, tile, digit, colours.ink);
    }
    let counts = match is_one_line {
        true => {
            area.with_min_x(area.left() + key.x * length as f32).with_max_x(area.right() - key.x)
        }
        false => area.with_min_y(area.top() + side),
    };
    let halves = match count_lines > 1.0 {
        true => counts.split_top_bottom_at_fraction(0.5),
        false => counts.split_left_right_at_fraction(0.5),
    };
    for (at, (half, (label, control))) in
        <[Rect; 2]>::from(halves).into_iter().zip(&row.counts).enumerate()
    {
        worded_button(ui, controls, half, (place, at), label, control);
    }
    let cross = Rect::from_min_size(area.right_top() - vec2(key.x, 0.0), key);
    let ink = controls.button(ui, cross, (place, "remove"), &row.remove);
    Icon::Cross.paint(ui.painter(), cross.center(), theme.scaled(18.0), ink);
    controls.point(ui, place, area.expand(GAP / 2.0), CORNER);
}
