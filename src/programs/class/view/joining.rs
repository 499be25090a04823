//! How to join: the QR code, the class code and the link.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Color32, FontId, Galley, TextFormat, Ui};

use crate::common::qr::Qr;
use crate::common::words::t;
use crate::programs::class::flow::board::dialog::BoardBody;
use crate::window::style::theme::{Theme, picture_font};
use crate::window::widgets;

const SMALLEST_QR: f32 = 180.0;
const SMALLEST_CODE: f32 = 22.0;
const LARGEST_CODE: f32 = 72.0;

fn centred(ui: &mut Ui, words: &str, font: FontId, colour: Color32) {
    centred_row(ui, widgets::centred(ui, words, font, colour, ui.available_width()));
}

fn centred_row(ui: &mut Ui, words: Arc<Galley>) {
    let line = widgets::row(ui, words.size().y);
    widgets::name(ui, line, words.text());
    widgets::paint_centred(ui, line.center(), words);
}

pub fn qr_with_heading(ui: &mut Ui, code: &Qr, side: f32) {
    let theme = Theme::of(ui);
    centred(ui, &t!("class-scan"), theme.subheading(), theme.colours.ink);
    widgets::qr_code(ui, code, side.max(SMALLEST_QR));
}

pub fn draw(ui: &mut Ui, board: &BoardBody, side: f32) {
    if let Some(code) = &board.qr {
        qr_with_heading(ui, code, side);
    }
    class_code(ui, board);
}

/// Draws the class code as large as fits on one line, with its letters spaced apart.
pub fn class_code(ui: &mut Ui, board: &BoardBody) {
    let theme = Theme::of(ui);
    let how = match board.qr {
        Some(_) => t!("class-or-enter"),
        None => t!("class-enter"),
    };
    centred(ui, &how, theme.small(), theme.colours.quiet_ink);
    let spaced = |ui: &Ui, size: f32| {
        let format = TextFormat {
            extra_letter_spacing: size * 0.06,
            ..TextFormat::simple(picture_font(size), theme.colours.ink)
        };
        let mut job = LayoutJob::single_section(board.code.clone(), format);
        job.halign = Align::Center;
        job.wrap.max_width = ui.available_width();
        ui.painter().layout_job(job)
    };
    let usual = spaced(ui, SMALLEST_CODE);
    let growth =
        if usual.rows.len() == 1 { ui.available_width() * 0.96 / usual.size().x } else { 1.0 };
    let code = spaced(ui, (SMALLEST_CODE * growth).clamp(SMALLEST_CODE, LARGEST_CODE));
    centred_row(ui, code);
    if let Some(link) = &board.link {
        centred(ui, link, theme.small(), theme.colours.quiet_ink);
    }
    ui.add_space(theme.gap());
}
