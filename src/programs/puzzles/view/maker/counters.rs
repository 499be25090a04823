//! Draws numbers that are changed a step at a time: a count, and a row of prices.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::controls::{
    CORNER, Controls, GAP, grid, key_side, paint_label, paint_sign, paint_tile, roomy_key_side,
};
use crate::programs::puzzles::editors::editor::{Control, Counter};
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// A label and its keys keep this near to each other, at the usual text size.
const WIDEST_LINE: f32 = 460.0;

fn step_key(ui: &Ui, controls: &mut Controls, area: Rect, counter: &Counter, key: &(i8, Control)) {
    let (step, control) = key;
    let ink = controls.button(ui, area, (counter.place, step), control);
    match step {
        -1 | 1 => paint_sign(ui, area.center(), *step > 0, ink),
        _ => paint_label(ui, area, format!("{step:+}"), ink),
    }
}

/// The label, and then the value between its keys: on one line if they fit.
pub fn draw(ui: &mut Ui, controls: &mut Controls, counter: &Counter) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let room = ui.available_width().min(theme.scaled(WIDEST_LINE));
    let cells = counter.steps.len() + 1;
    let keys_width = (key_side(&theme) * 1.1 * cells as f32).min(room);
    let label = ui.painter().layout(counter.label.clone(), theme.button(), colours.card.face, room);
    let shares_line = label.size().x + GAP + keys_width <= room;
    let over_keys = if shares_line { 0.0 } else { label.size().y };
    let line = widgets::row(ui, over_keys + key_side(&theme));
    let line = Rect::from_center_size(line.center(), vec2(room, line.height()));
    let (label_side, keys_side) = match shares_line {
        true => (Align2::LEFT_CENTER, Align2::RIGHT_BOTTOM),
        false => (Align2::CENTER_TOP, Align2::CENTER_BOTTOM),
    };
    let label_area = label_side.align_size_within_rect(label.size(), line);
    ui.painter().galley(label_area.min, label, colours.card.face);
    let keys = keys_side.align_size_within_rect(vec2(keys_width, key_side(&theme)), line);
    let mut areas: Vec<_> = widgets::columns(keys, cells, 0.0).collect();
    let value = areas.remove(cells / 2);
    paint_tile(ui, value.shrink2(vec2(0.0, 2.0)), colours.card, false);
    paint_label(ui, value, counter.value, colours.ink);
    widgets::name(ui, value, &counter.in_words());
    for (area, key) in areas.into_iter().zip(&counter.steps) {
        step_key(ui, controls, area, counter, key);
    }
    controls.point(ui, counter.place, keys, CORNER);
}

/// Each number's tile, over a coin with its price between a plus and a minus.
pub fn draw_prices(ui: &mut Ui, controls: &mut Controls, prices: &[Counter]) {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let side = roomy_key_side(ui, prices.len());
    let face = side * 0.8;
    let cell = vec2(side, side * 2.0 + face * 2.0 + GAP * 2.0);
    for ((number, price), area) in (1u8..).zip(prices).zip(grid(ui, prices.len(), cell)) {
        let (tile, rest) = area.split_top_bottom_at_y(area.top() + face);
        let (more, rest) = rest.split_top_bottom_at_y(rest.top() + side);
        let (coin, rest) = rest.split_top_bottom_at_y(rest.top() + face);
        let less = rest.with_max_y(rest.top() + side);
        paint_tile(ui, tile.shrink2(vec2(2.0, 0.0)), colours.card, false);
        paint_label(ui, tile, number, colours.ink);
        ui.painter().circle(
            coin.center(),
            face / 2.0 - 1.0,
            colours.amber.face,
            (2.0, colours.amber.lip),
        );
        paint_label(ui, coin, price.value, colours.ink);
        widgets::name(ui, coin, &price.in_words());
        for (area, key) in [more, less].into_iter().zip(price.steps.iter().rev()) {
            step_key(ui, controls, area, price, key);
        }
    }
}
