//! Draws Count It's large coloured number.

use bevy::prelude::App;
use bevy_egui::egui::{Align2, Color32, Ui};

use super::flow::Face;
use super::rules::Colour;
use crate::window::dialog::bodies::DrawBodies;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::style::layout::Layout;
use crate::window::style::palette::{Palette, hex};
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
    // The number follows the text size, but must leave room for the field and the keypad.
    let size = theme.scaled(usual).min((screen.y * 0.25).min(screen.x * 0.3).max(usual));
    let area = widgets::row(ui, size * 1.2);
    let shown = digits.replace('-', "\u{2212}");
    let ink = shade_of(*colour, theme.colours);
    ui.painter().text(area.center(), Align2::CENTER_CENTER, shown, display_font(size), ink);
    widgets::name(ui, area, digits);
}

/// Each shade is dark enough to read on a card.
fn shade_of(colour: Colour, palette: &Palette) -> Color32 {
    let (usual, high_contrast) = match colour {
        Colour::Red => (0xC8201B, 0xA80F0A),
        Colour::Purple => (0x6F2DBD, 0x5E1FAD),
        Colour::Aqua => (0x007A85, 0x005F68),
        Colour::Green => (0x1B7A2E, 0x0B611D),
        Colour::Blue => (0x1A56DB, 0x0F41B5),
        Colour::Fuchsia => (0xBF1496, 0x9E0079),
        Colour::Orange => (0xBA4E00, 0x913C00),
        Colour::Brown => (0x70431F, 0x5C3413),
    };
    hex(if *palette == Palette::HIGH_CONTRAST { high_contrast } else { usual })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::style::palette::contrast;

    #[test]
    fn every_colour_can_be_read_on_a_card_in_both_themes() {
        for (palette, least) in [(Palette::NIGHT, 4.5), (Palette::HIGH_CONTRAST, 7.0)] {
            for colour in Colour::ALL {
                let ratio = contrast(shade_of(colour, &palette), palette.card.face);
                assert!(ratio >= least, "{colour:?} is {ratio:.2} to 1");
            }
        }
    }
}
