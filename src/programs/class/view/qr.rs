//! Draws a QR code, and the dialog that shows one for scanning.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};

use crate::common::words::t;
use crate::programs::class::flow::pupil::handout::Handout;
use crate::programs::class::flow::qr::Qr;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// The white border, in squares. A scanner needs four, and the pale card supplies the rest.
const MARGIN: usize = 2;
/// The height that the card needs besides the QR code.
const HEIGHT_AROUND_QR: f32 = 370.0;
const SMALLEST: f32 = 220.0;

/// Takes a row, and draws the code in its middle with each square a whole number of pixels.
pub fn draw(ui: &mut Ui, qr: &Qr, most_side: f32) {
    let pixels = ui.pixels_per_point();
    let squares = (qr.side + MARGIN * 2) as f32;
    let square = (most_side.min(ui.available_width()) * pixels / squares).floor().max(1.0) / pixels;
    let size = Vec2::splat(square * squares);
    let corner = (widgets::row(ui, size.y).center() - size / 2.0).round_to_pixels(pixels);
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
    widgets::name(ui, area, &t!("class-qr"));
}

pub fn draw_handout(ui: &mut Ui, view: &mut View, Handout { link, qr }: &Handout) {
    let show = |ui: &mut Ui, view: &mut View| {
        ui.add_space(Theme::of(ui).gap());
        match qr {
            Some(qr) => {
                draw(ui, qr, (view.layout.screen.height() - HEIGHT_AROUND_QR).max(SMALLEST))
            }
            None => _ = widgets::paragraph(ui, &t!("class-no-qr")),
        }
        ui.add_space(Theme::of(ui).gap());
    };
    standard::draw(
        ui,
        view,
        Extras {
            under_heading: &show,
            at_end: &|ui, _| _ = widgets::aside(ui, link),
            ..Extras::NONE
        },
    );
}
