//! Small round buttons for the lesser choices, in rows that wrap.

use bevy_egui::egui::{Align2, Id, Rect, Sense, Ui, vec2};

use super::{fitted, focus_ring, pressable, row, text_width};
use crate::window::theme::Theme;

const GAP: f32 = 8.0;

fn width(ui: &Ui, label: &str) -> f32 {
    let theme = Theme::of(ui);
    (text_width(ui, label, &theme.body()) + theme.roomy_or_compact(30.0, 22.0)).max(Theme::TARGET)
}

/// The width of all of them in one row.
pub fn chips_width(ui: &Ui, chips: &[(Id, &str)]) -> f32 {
    chips.iter().map(|(_, label)| width(ui, label) + GAP).sum::<f32>() - GAP
}

/// Returns the index of the one that was pressed.
pub fn chips(ui: &mut Ui, chips: &[(Id, &str)], is_on_night: bool) -> Option<usize> {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let (fill, lit, ink, ring) = if is_on_night {
        (colours.glass, colours.glass_lit, colours.on_night, colours.amber.face)
    } else {
        (colours.soft, colours.selected, colours.ink, colours.focus)
    };
    let (mut free, mut pressed) = (Rect::ZERO, None);
    for (index, &(id, label)) in chips.iter().enumerate() {
        let width = width(ui, label).min(ui.available_width());
        if width > free.width() {
            free = row(ui, Theme::TARGET.max(theme.scaled(32.0)));
        }
        let area = free.with_max_x(free.left() + width);
        free.min.x = area.right() + GAP;
        let response = pressable(ui, area, id, label, Sense::click());
        let face = area.shrink2(vec2(0.0, 4.0));
        let font = fitted(ui, label, theme.body(), width - 12.0);
        ui.painter().rect_filled(
            face,
            face.height() / 2.0,
            if response.hovered() { lit } else { fill },
        );
        ui.painter().text(face.center(), Align2::CENTER_CENTER, label, font, ink);
        focus_ring(ui, &response.clone().with_new_rect(face), face.height() / 2.0, ring);
        pressed = response.clicked().then_some(index).or(pressed);
    }
    pressed
}
