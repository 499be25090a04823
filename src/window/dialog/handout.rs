//! The dialog that shows a link for scanning.

use bevy_egui::egui::Ui;

use super::standard::{self, Extras};
use super::view::View;
use crate::common::words::t;
use crate::shell::dialog::Handout;
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// The height that the card needs besides the QR code.
const HEIGHT_AROUND_QR: f32 = 370.0;
const SMALLEST: f32 = 220.0;

pub fn draw(ui: &mut Ui, view: &mut View, Handout { link, qr, .. }: &Handout) {
    let show = |ui: &mut Ui, view: &mut View| {
        ui.add_space(Theme::of(ui).gap());
        match qr {
            Some(qr) => widgets::qr_code(
                ui,
                qr,
                (view.layout.screen.height() - HEIGHT_AROUND_QR).max(SMALLEST),
            ),
            None => _ = widgets::paragraph(ui, &t!("no-qr-code")),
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
