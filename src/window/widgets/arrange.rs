//! Layout helpers: rows, columns, and lines that wrap.

use std::ops::Range;

use bevy_egui::egui::{self, Rect, Ui, vec2};

/// The smallest of 1, 2, 5, 10, 20, 50 and so on that is `least` or more.
pub fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0].into_iter().find(|digit| digit * power >= least).unwrap_or(10.0) * power
}

/// Allocates a row of the full width and this height, and returns its area.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Cuts `area` into `count` equal columns.
pub fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (area.width() + gap) / count as f32 - gap;
    (0..count).map(move |column| {
        let offset = vec2((width + gap) * column as f32, 0.0);
        Rect::from_min_size(area.min + offset, vec2(width, area.height()))
    })
}

/// A `Ui` that fills `area` from the top down, and takes no room in its parent.
pub fn inside(ui: &mut Ui, area: Rect) -> Ui {
    let area = Rect::from_min_max(area.min, area.max.max(area.min));
    ui.new_child(egui::UiBuilder::new().max_rect(area))
}

/// Scrolls to `area` once, so that the player can still scroll away. It scrolls again when `id` or
/// the visible size changes. Each `reason` is tracked separately.
pub fn bring_into_view(ui: &Ui, reason: &str, id: egui::Id, area: Rect) {
    let key = egui::Id::new(("scrolled to", reason));
    let now = (id, ui.clip_rect().size().round());
    if ui.data(|data| data.get_temp(key)) != Some(now) {
        ui.data_mut(|data| data.insert_temp(key, now));
        ui.scroll_to_rect(area, None);
    }
}

/// Splits items of these widths into lines `room` wide, and returns each line's indices.
pub fn wrap(widths: &[f32], room: f32, gap: f32) -> Vec<Range<usize>> {
    let mut lines = Vec::<Range<usize>>::new();
    let mut used = 0.0;
    for (index, width) in widths.iter().enumerate() {
        match lines.last_mut() {
            Some(line) if used + width <= room => line.end = index + 1,
            _ => {
                lines.push(index..index + 1);
                used = 0.0;
            }
        }
        used += width + gap;
    }
    lines
}
