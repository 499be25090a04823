//! Draws a QR code.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};

use super::arrange::row;
use super::text::name;
use crate::common::qr::Qr;
use crate::common::words::t;
use crate::window::style::theme::Theme;

/// The white border, in squares. A scanner needs four, and the pale card supplies the rest.
const MARGIN: usize = 2;

/// Takes a row, and draws the code in its middle with each square a whole number of pixels.
pub fn qr_code(ui: &mut Ui, qr: &Qr, most_side: f32) {
    let pixels = ui.pixels_per_point();
    let squares = (qr.side + MARGIN * 2) as f32;
    let square = (most_side.min(ui.available_width()) * pixels / squares).floor().max(1.0) / pixels;
    let size = Vec2::splat(square * squares);
    let corner = (row(ui, size.y).center() - size / 2.0).round_to_pixels(pixels);
    let area = Rect::from_min_size(corner, size);
    // One mesh, because the smoothed edges of separate rectangles would show as lines between them.
    let mut mesh = Mesh::default();
    for (index, _) in qr.is_dark.iter().enumerate().filter(|(_, is_dark)| **is_dark) {
        let place = vec2((index % qr.side + MARGIN) as f32, (index / qr.side + MARGIN) as f32);
        let dark = Rect::from_min_size(corner + place * square, Vec2::splat(square));
        mesh.add_colored_rect(dark, Theme::of(ui).colours.ink);
    }
    ui.painter().rect_filled(area, 8, Color32::WHITE);
    ui.painter().add(mesh);
    name(ui, area, &t!("qr-code"));
}
