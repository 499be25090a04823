//! Chips: small rounded buttons for secondary choices, in rows that wrap.

use std::borrow::Cow;
use std::sync::Arc;

use bevy_egui::egui::{Color32, Galley, Id, Rect, Sense, Ui, vec2};

use super::arrange::{row, wrap};
use super::button::{focus_ring, pressable};
use super::icon::Icon;
use super::text::{centred, paint_centred, subheading, text_width};
use crate::window::style::theme::Theme;

const GAP: f32 = 6.0;

#[derive(Debug, Clone)]
pub struct Chip<'a> {
    pub id: Id,
    pub label: Cow<'a, str>,
    /// `Some` makes the chip a switch, with a round indicator (its lamp) that is ticked when on.
    pub is_on: Option<bool>,
    /// The heading that it stands under.
    pub group: Option<&'a str>,
}

impl<'a> Chip<'a> {
    pub fn new(id: Id, label: impl Into<Cow<'a, str>>) -> Self {
        Self { id, label: label.into(), is_on: None, group: None }
    }

    fn lamp_width(&self, theme: &Theme) -> f32 {
        self.is_on.map_or(0.0, |_| theme.scaled(18.0))
    }

    fn width(&self, ui: &Ui) -> f32 {
        let theme = Theme::of(ui);
        let padding = theme.roomy_or_compact(30.0, 18.0) + self.lamp_width(&theme);
        (text_width(ui, &self.label, &theme.body()) + padding).max(Theme::TARGET)
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        Theme::TARGET.max(self.words(ui, width, Color32::PLACEHOLDER).size().y + 12.0)
    }

    fn words(&self, ui: &Ui, width: f32, ink: Color32) -> Arc<Galley> {
        let theme = Theme::of(ui);
        centred(ui, &self.label, theme.body(), ink, width - self.lamp_width(&theme) - 14.0)
    }
}

/// The width that the chips need to fit in one row.
pub fn chips_width(ui: &Ui, chips: &[Chip]) -> f32 {
    chips.iter().map(|chip| chip.width(ui) + GAP).sum::<f32>() - GAP
}

/// Draws the chips, and returns the id of the one that was pressed. `is_on_night` picks colours for
/// the night sky instead of a card.
pub fn chips(ui: &mut Ui, chips: &[Chip], is_on_night: bool) -> Option<Id> {
    let theme = Theme::of(ui);
    let mut pressed = None;
    for group in chips.chunk_by(|one, next| one.group == next.group) {
        if let Some(heading) = group[0].group {
            ui.add_space(theme.gap());
            subheading(ui, heading);
        }
        let room = ui.available_width();
        let widths: Vec<_> = group.iter().map(|chip| chip.width(ui).min(room)).collect();
        for line in wrap(&widths, room, GAP) {
            // A label that wraps has a row to itself.
            let mut free = row(ui, group[line.start].height(ui, room));
            for (chip, width) in group[line.clone()].iter().zip(&widths[line]) {
                let area = free.with_max_x(free.left() + width);
                free.min.x = area.right() + GAP;
                pressed = show(ui, chip, area, is_on_night).then_some(chip.id).or(pressed);
            }
        }
    }
    pressed
}

fn show(ui: &Ui, chip: &Chip, area: Rect, is_on_night: bool) -> bool {
    let theme = Theme::of(ui);
    let colours = theme.colours;
    let (fill, lit, ink, ring) = if is_on_night {
        (colours.glass, colours.glass_lit, colours.on_night, colours.amber.face)
    } else {
        (colours.soft, colours.selected, colours.ink, colours.focus)
    };
    let response = pressable(ui, area, chip.id, &chip.label, Sense::click());
    let face = area.shrink2(vec2(0.0, 4.0));
    let lamp = chip.lamp_width(&theme);
    let is_lit = response.hovered() || chip.is_on == Some(true);
    let corner = (face.height() / 2.0).min(theme.scaled(18.0));
    ui.painter().rect_filled(face, corner, if is_lit { lit } else { fill });
    paint_centred(ui, face.center() + vec2(lamp / 2.0, 0.0), chip.words(ui, area.width(), ink));
    if let Some(is_on) = chip.is_on {
        ui.ctx().accesskit_node_builder(chip.id, |node| node.set_toggled(is_on.into()));
        let centre = face.left_center() + vec2(theme.roomy_or_compact(9.0, 6.0) + lamp / 2.0, 0.0);
        if is_on {
            ui.painter().circle_filled(centre, lamp * 0.47, colours.focus);
            Icon::Tick.paint(ui.painter(), centre, lamp * 0.6, colours.field);
        } else {
            ui.painter().circle_stroke(centre, lamp * 0.36, (2.0, colours.quiet_ink));
        }
    }
    focus_ring(ui, &response.clone().with_new_rect(face), corner, ring);
    response.clicked()
}
