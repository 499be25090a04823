//! Count It's number.

use bevy::prelude::App;
use bevy_egui::egui::{Align2, Ui};

use super::flow::Face;
use crate::window::dialog::bodies::DrawBodies;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::layout::Layout;
use crate::window::style::theme::{Theme, display_font};
use crate::window::widgets;

const SMALLEST: f32 = 48.0;
const LARGEST: f32 = 140.0;

pub fn plugin(app: &mut App) {
    app.draw_body(|ui, view, face: &Face| {
        let under_heading = &|ui: &mut Ui, view: &mut View| draw_number(ui, view.layout, face);
        standard::draw(ui, view, Extras { under_heading, ..Extras::NONE });
    });
}

fn draw_number(ui: &mut Ui, layout: &Layout, Face { digits, colour }: &Face) {
    let theme = Theme::of(ui);
    let screen = layout.screen.size();
    let spare = screen.y - theme.by_screen(440.0, 500.0, 500.0);
    let usual = spare.min(screen.x * 0.26).clamp(SMALLEST, LARGEST);
    // It grows with the text for as long as the field and its keys have room.
    let size = theme.scaled(usual).min((screen.y * 0.25).min(screen.x * 0.3).max(usual));
    let area = widgets::row(ui, size * 1.2);
    let shown = digits.replace('-', "\u{2212}");
    let ink = theme.colours.counting[*colour as usize];
    ui.painter().text(area.center(), Align2::CENTER_CENTER, shown, display_font(size), ink);
    widgets::name(ui, area, digits);
}
