//! Number keys on the screen, for a finger or a mouse.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Ui};

use super::input::Hands;
use super::layout::Layout;
use super::theme::Theme;
use super::widgets::{self, Button, Icon};

const ERASE: char = '\u{8}';
const TALL: &[&str] = &["123", "456", "789", "-0\u{8}"];
const FLAT: &[&str] = &["12345-", "67890\u{8}"];
/// The tall keypad needs a screen this high to leave room for the tiles.
const TALL_SCREEN: f32 = 700.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Keypad>().add_systems(Update, force_on_touch_screens);
}

#[derive(Resource, Default)]
pub struct Keypad {
    /// The player opened it with its button.
    pub is_open: bool,
    /// There may be no other way to type, so it has no button.
    pub is_forced: bool,
}

impl Keypad {
    pub fn is_shown(&self) -> bool {
        self.is_open || self.is_forced
    }
}

#[derive(Debug, Clone, Copy)]
pub enum KeyStroke {
    Symbol(char),
    Sign,
    Erase,
}

fn force_on_touch_screens(hands: Res<Hands>, mut keypad: ResMut<Keypad>) {
    keypad.is_forced = hands.on_touch_screen;
}

pub fn draw(ui: &mut Ui, layout: &Layout) -> Option<KeyStroke> {
    let theme = Theme::of(ui);
    let is_tall = theme.is_compact && layout.screen.height() >= theme.scaled(TALL_SCREEN);
    let gap = if ui.available_width() < 300.0 { 2.0 } else { 6.0 };
    let mut pressed = None;
    ui.add_space(2.0);
    for keys in if is_tall { TALL } else { FLAT } {
        ui.add_space(gap - 2.0);
        let line = widgets::row(ui, theme.control_height());
        for (symbol, area) in keys.chars().zip(widgets::columns(line, keys.len(), gap)) {
            let (label, stroke) = match symbol {
                ERASE => ("Delete".into(), KeyStroke::Erase),
                '-' => ("\u{2212}".into(), KeyStroke::Sign),
                _ => (symbol.to_string(), KeyStroke::Symbol(symbol)),
            };
            let key = Button::new(Id::new(("key", symbol)), &label).pointer_only();
            if (if symbol == ERASE { key.icon(Icon::Erase) } else { key }).show(ui, area) {
                pressed = Some(stroke);
            }
        }
    }
    pressed
}
