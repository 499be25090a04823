//! The place of the camera's picture. The page lays a real `<video>` over it, so the game draws no
//! frames while the picture moves.

use bevy_egui::egui::{Id, Sense, Ui};

use super::arrange::row;
use crate::window::style::theme::Theme;

pub fn viewfinder_id() -> Id {
    Id::new("viewfinder")
}

/// Takes a row, and draws a lens there, which shows until the picture covers it.
pub fn viewfinder(ui: &mut Ui, height: f32) {
    let colours = Theme::of(ui).colours;
    let area = row(ui, height);
    ui.interact(area, viewfinder_id(), Sense::hover());
    ui.painter().rect_filled(area, Theme::CORNER, colours.night_edge);
    ui.painter().circle_stroke(area.center(), 28.0, (5.0, colours.on_night));
    ui.painter().circle_filled(area.center(), 14.0, colours.on_night);
}
