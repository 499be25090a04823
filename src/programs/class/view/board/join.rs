//! The Join tab: the QR code, the class code and the link.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Color32, FontId, Galley, TextFormat, Ui};

use super::frame;
use crate::common::words::t;
use crate::programs::class::flow::board::join::Joining;
use crate::shell::dialog::Rank;
use crate::window::dialog::choices;
use crate::window::dialog::view::View;
use crate::window::style::theme::{Theme, picture_font};
use crate::window::widgets;

const SMALLEST_QR: f32 = 180.0;
const SMALLEST_CODE: f32 = 22.0;
const LARGEST_CODE: f32 = 160.0;
/// About what the game, the class code and the buttons take, to set them in the middle.
const HEIGHT_OF_TOOLS: f32 = 400.0;

fn centred(ui: &mut Ui, words: &str, font: FontId, colour: Color32) {
    centred_row(ui, widgets::centred(ui, words, font, colour, ui.available_width()));
}

fn centred_row(ui: &mut Ui, words: Arc<Galley>) {
    let line = widgets::row(ui, words.size().y);
    widgets::name(ui, line, words.text());
    widgets::paint_centred(ui, line.center(), words);
}

pub fn draw(ui: &mut Ui, view: &mut View, joining: &Joining) {
    frame::page(ui, view, Rank::Staged, |ui, view, room| {
        let theme = Theme::of(ui);
        let card = theme.colours.card.face;
        if !room.is_wide {
            return frame::panel(ui, card, 0.0, |ui, _| in_one_column(ui, view, joining));
        }
        frame::two_panels(ui, room, 0.55, [card; 2], |ui, panel, height| {
            if panel == 0 {
                return way_in(ui, joining, height, height);
            }
            ui.add_space((height - theme.scaled(HEIGHT_OF_TOOLS)).max(0.0) / 2.0);
            centred(ui, &joining.game, theme.subheading(), theme.colours.ink);
            ui.add_space(theme.gap() * 2.0);
            if joining.qr.is_some() {
                class_code(ui, joining);
            }
            frame::stacked_choices(ui, view);
            news(ui, view);
        });
    });
}

/// The page scrolls to the focus, so the main button comes first.
fn in_one_column(ui: &mut Ui, view: &mut View, joining: &Joining) {
    let theme = Theme::of(ui);
    frame::stacked_buttons(ui, view);
    news(ui, view);
    way_in(ui, joining, view.layout.screen.height() * 0.45, 0.0);
    if joining.qr.is_some() {
        class_code(ui, joining);
    }
    centred(ui, &joining.game, theme.subheading(), theme.colours.ink);
    choices::asides(ui, view);
}

fn news(ui: &mut Ui, view: &View) {
    for line in &view.dialog.lines {
        widgets::paragraph(ui, line);
    }
}

/// The QR code as large as `side` allows or, with none, the class code.
fn way_in(ui: &mut Ui, joining: &Joining, side: f32, height: f32) {
    let theme = Theme::of(ui);
    let Some(code) = &joining.qr else {
        ui.add_space(height / 3.0);
        return class_code(ui, joining);
    };
    let top = ui.cursor().top();
    centred(ui, &t!("class-scan"), theme.subheading(), theme.colours.ink);
    widgets::qr_code(ui, code, (side - (ui.cursor().top() - top)).max(SMALLEST_QR));
}

/// Draws the class code as large as fits on one line, with its letters spaced apart.
fn class_code(ui: &mut Ui, joining: &Joining) {
    let theme = Theme::of(ui);
    let how = match joining.qr {
        Some(_) => t!("class-or-enter"),
        None => t!("class-enter"),
    };
    centred(ui, &how, theme.body(), theme.colours.quiet_ink);
    let spaced = |ui: &Ui, size: f32| {
        let format = TextFormat {
            extra_letter_spacing: size * 0.06,
            ..TextFormat::simple(picture_font(size), theme.colours.ink)
        };
        let mut job = LayoutJob::single_section(joining.code.clone(), format);
        job.halign = Align::Center;
        job.wrap.max_width = ui.available_width();
        ui.painter().layout_job(job)
    };
    let usual = spaced(ui, SMALLEST_CODE);
    let growth =
        if usual.rows.len() == 1 { ui.available_width() * 0.96 / usual.size().x } else { 1.0 };
    let code = spaced(ui, (SMALLEST_CODE * growth).clamp(SMALLEST_CODE, LARGEST_CODE));
    centred_row(ui, code);
    if let Some(link) = &joining.link {
        centred(ui, link, theme.small(), theme.colours.quiet_ink);
    }
    ui.add_space(theme.gap());
}
