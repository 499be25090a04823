//! Every colour, by its role.

use bevy_egui::egui::Color32;

use crate::common::picture::Ink;
use crate::shell::dialog::Tone;

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// The three shades of one colour: a tile's face, the darker edge (the lip) under it, and a shade
/// that can be read as text on a card.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paint {
    pub face: Color32,
    pub lip: Color32,
    pub text: Color32,
}

const fn paint(face: u32, lip: u32, text: u32) -> Paint {
    Paint { face: hex(face), lip: hex(lip), text: hex(text) }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Palette {
    pub night_centre: Color32,
    pub night_edge: Color32,
    pub floor: Color32,
    /// Labels and panels that lie directly on the night sky.
    pub glass: Color32,
    /// Glass that is hovered or switched on.
    pub glass_lit: Color32,
    /// Text on the night sky, or on glass.
    pub on_night: Color32,
    pub card: Paint,
    pub field: Color32,
    /// Plain buttons, keypad keys and dividing lines on a card.
    pub soft: Color32,
    pub selected: Color32,
    /// Text on a card.
    pub ink: Color32,
    /// Less important text on a card.
    pub quiet_ink: Color32,
    pub focus: Color32,
    pub amber: Paint,
    pub too_high: Paint,
    pub too_low: Paint,
    /// A right answer.
    pub right: Paint,
    pub ruled_out: Color32,
    pub on_ruled_out: Color32,
}

impl Palette {
    pub const NIGHT: Self = Self {
        night_centre: hex(0x352A7A),
        night_edge: hex(0x171433),
        floor: hex(0x100E26),
        glass: hex(0x3A336E),
        glass_lit: hex(0x484088),
        on_night: hex(0xC9C2F2),
        card: paint(0xFFF8EC, 0xB9B0DE, 0x241F47),
        field: hex(0xFFFFFF),
        soft: hex(0xE9E3F6),
        selected: hex(0xFFEDC6),
        ink: hex(0x241F47),
        quiet_ink: hex(0x625C87),
        focus: hex(0x5B4BD6),
        amber: paint(0xFFB938, 0xC98700, 0x855600),
        too_high: paint(0xFF7A6B, 0xBC4031, 0xB92D1B),
        too_low: paint(0x45CBDB, 0x1E8D9C, 0x0B6E7F),
        right: paint(0x4BDC96, 0x229A5F, 0x14753F),
        ruled_out: hex(0x2E2866),
        on_ruled_out: hex(0x9D96D4),
    };

    pub const HIGH_CONTRAST: Self = Self {
        night_centre: hex(0x000000),
        night_edge: hex(0x000000),
        floor: hex(0x2B2B33),
        glass: hex(0x33333D),
        glass_lit: hex(0x4D4D5C),
        on_night: hex(0xFFFFFF),
        card: paint(0xFFFFFF, 0x6B6B78, 0x000000),
        field: hex(0xFFFFFF),
        soft: hex(0xD9D9E3),
        selected: hex(0xFFE38F),
        ink: hex(0x000000),
        quiet_ink: hex(0x26262E),
        focus: hex(0x2410B8),
        amber: paint(0xFFC933, 0x8A5E00, 0x573800),
        too_high: paint(0xFF8F82, 0x9E2517, 0x821104),
        too_low: paint(0x5CE1F0, 0x0F6E7B, 0x004552),
        right: paint(0x5CF0A8, 0x11703F, 0x004A22),
        ruled_out: hex(0x26262E),
        on_ruled_out: hex(0xC4C4D1),
    };

    pub fn of_ink(&self, ink: Ink) -> Color32 {
        match ink {
            Ink::Night => self.night_centre,
            Ink::Dark => self.ink,
            Ink::White => self.field,
            Ink::Cream => self.card.face,
            Ink::Lilac => self.card.lip,
            Ink::Mist => self.on_night,
            Ink::Amber => self.amber.face,
            Ink::DeepAmber => self.amber.lip,
            Ink::Coral => self.too_high.face,
            Ink::DeepCoral => self.too_high.lip,
            Ink::Red => self.too_high.text,
            Ink::Aqua => self.too_low.face,
            Ink::Green => self.right.face,
            Ink::DeepGreen => self.right.lip,
            Ink::DeepAqua => self.too_low.lip,
            Ink::FaintAqua => self.too_low.face.gamma_multiply(0.18),
            Ink::Pink => hex(0xFF8FC7),
            Ink::DeepPink => hex(0xC9588F),
            Ink::Orange => hex(0xFF9448),
            Ink::DeepOrange => hex(0xC45F16),
            Ink::Blue => hex(0x6FA8FF),
            Ink::DeepBlue => hex(0x3D72C9),
            Ink::Violet => hex(0xB79CFF),
            Ink::DeepViolet => hex(0x6A55DB),
            Ink::Rust => hex(0xF2683C),
            Ink::DeepRust => hex(0xB5431F),
            Ink::Lime => hex(0xB6E04B),
            Ink::DeepLime => hex(0x7BA321),
            Ink::Shadow => Color32::from_black_alpha(110),
        }
    }

    pub fn of_tone(&self, tone: Tone) -> Paint {
        match tone {
            Tone::Plain => self.card,
            Tone::TooHigh | Tone::Bad => self.too_high,
            Tone::TooLow => self.too_low,
            Tone::Good => self.right,
        }
    }
}

/// WCAG's contrast ratio.
#[cfg(test)]
pub fn contrast(one: Color32, other: Color32) -> f32 {
    use bevy_egui::egui::Rgba;
    let light =
        |colour: Rgba| 0.2126 * colour.r() + 0.7152 * colour.g() + 0.0722 * colour.b() + 0.05;
    let ratio = light(one.into()) / light(other.into());
    ratio.max(1.0 / ratio)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn black_on_white_is_twenty_one_to_one() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    }

    #[test]
    fn every_pair_of_colours_can_be_read_in_both_themes() {
        for (palette, least) in [(Palette::NIGHT, 4.5), (Palette::HIGH_CONTRAST, 7.0)] {
            let Palette { card, amber, too_high, too_low, right, ink, .. } = palette;
            let paints = [card, amber, too_high, too_low, right];
            let faces = paints.map(|paint| paint.face);
            let texts = paints.map(|paint| paint.text);
            let cards = [card.face, palette.field, palette.soft, palette.selected];
            let sky = [palette.night_centre, palette.night_edge];
            let pairs: [(&[Color32], &[Color32]); 6] = [
                (&[ink], &faces),
                (&texts, &cards),
                (&[palette.quiet_ink, palette.focus], &cards),
                (&faces, &sky),
                (
                    &[palette.on_night, card.face],
                    &[sky[0], sky[1], palette.glass, palette.glass_lit],
                ),
                (&[palette.on_ruled_out], &[palette.ruled_out]),
            ];
            for (fronts, backs) in pairs {
                for (&front, &back) in
                    fronts.iter().flat_map(|front| backs.iter().map(move |back| (front, back)))
                {
                    let ratio = contrast(front, back);
                    assert!(ratio >= least, "{front:?} on {back:?} is {ratio:.2} to 1");
                }
            }
        }
    }
}
