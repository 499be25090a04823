//! Count It's number.

use bevy_egui::egui::{Align2, Ui};

use super::layout::Layout;
use super::theme::{Theme, display_font};
use super::widgets;
use crate::rules::count_it::Colour;

const SMALLEST: f32 = 48.0;
const LARGEST: f32 = 140.0;

pub fn draw(ui: &mut Ui, layout: &Layout, digits: &str, colour: Colour) {
    let theme = Theme::of(ui);
    let spare = layout.screen.height() - theme.scaled(theme.roomy_or_compact(440.0, 500.0));
    let size = spare.min(layout.screen.width() * 0.26).clamp(theme.scaled(SMALLEST), LARGEST);
    let area = widgets::row(ui, size * 1.2);
    let (shown, ink) = (digits.replace('-', "\u{2212}"), theme.colours.counting[colour as usize]);
    ui.painter().text(area.center(), Align2::CENTER_CENTER, shown, display_font(size), ink);
    widgets::name(ui, area, digits);
}
