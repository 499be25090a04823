//! Keys on the screen, for a finger or a mouse.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Ui};

use super::input::InputMode;
use super::layout::Layout;
use super::theme::Theme;
use super::widgets::{self, Button, Icon};
use crate::common::words::t;
use crate::shell::dialog::Holds;

const ERASE: char = '⌫';
const SHIFT: char = '⇧';
const NEXT_PAGE: char = '⇥';
const SIGN: char = '−';

const TALL: &[&str] = &["123", "456", "789", "−0⌫"];
const FLAT: &[&str] = &["12345−", "67890⌫"];
/// The tall keypad needs a screen this high to leave room for the tiles.
const TALL_SCREEN: f32 = 700.0;

/// Each page of letters, after the label of the key that turns to it.
const PAGES: [(&str, &[&str]); 4] = [
    ("abc", &["qwertyuiop", "asdfghjkl@", "⇧zxcvbnm.⌫", "⇥ "]),
    ("123", &["1234567890", "-_+=!?#$%&", "*/:;,'\"()⌫", "⇥ "]),
    ("àé", &["áàâäãåæçéè", "êëíîïłñóôö", "⇧õøšßúüýž⌫", "⇥ "]),
    ("абв", &["йцукенгшщзхъ", "фывапролджэё", "⇧ячсмитьбюі⌫", "⇥ "]),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Keypad>().add_systems(Update, force_on_touch_screens);
}

#[derive(Resource, Default)]
pub struct Keypad {
    /// The player opened it with its button.
    pub is_open: bool,
    /// There may be no other way to type, so it has no button.
    pub is_forced: bool,
    page: usize,
    is_shifted: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum KeyStroke {
    Symbol(char),
    Sign,
    Erase,
}

fn force_on_touch_screens(mode: Res<InputMode>, mut keypad: ResMut<Keypad>) {
    keypad.is_forced = mode.on_touch_screen;
}

impl Keypad {
    pub fn is_shown(&self) -> bool {
        self.is_open || self.is_forced
    }

    /// Draws the keys for a field that `holds` such things. `has_room` allows the tall layout.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        holds: Holds,
        has_room: bool,
    ) -> Option<KeyStroke> {
        let theme = Theme::of(ui);
        let is_tall =
            has_room && theme.is_compact && layout.screen.height() >= theme.scaled(TALL_SCREEN);
        let rows = match holds {
            Holds::Number if is_tall => TALL,
            Holds::Number => FLAT,
            _ => PAGES[self.page].1,
        };
        let gap = if ui.available_width() < 300.0 || holds != Holds::Number { 2.0 } else { 6.0 };
        let mut pressed = None;
        ui.add_space(2.0);
        for keys in rows {
            ui.add_space(gap - 2.0);
            let line = widgets::row(ui, theme.control_height());
            for (key, area) in keys.chars().zip(widgets::columns(line, keys.chars().count(), gap)) {
                let label = self.label(key);
                let button = Button::new(Id::new(("key", key)), &label).pointer_only();
                let button = match key {
                    ERASE => button.icon(Icon::Erase),
                    SHIFT => button
                        .icon(Icon::Up)
                        .painted(self.is_shifted.then_some(theme.colours.amber)),
                    _ => button,
                };
                pressed = button.show(ui, area).then_some(key).or(pressed);
            }
        }
        self.press(pressed?)
    }

    fn shifted(&self, key: char) -> char {
        let mut upper = key.to_uppercase();
        if self.is_shifted && upper.len() == 1 { upper.next().unwrap_or(key) } else { key }
    }

    fn label(&self, key: char) -> String {
        match key {
            ERASE => t!("keypad-delete"),
            SHIFT => t!("keypad-shift"),
            NEXT_PAGE => PAGES[(self.page + 1) % PAGES.len()].0.into(),
            ' ' => t!("keypad-space"),
            _ => self.shifted(key).into(),
        }
    }

    fn press(&mut self, key: char) -> Option<KeyStroke> {
        let symbol = self.shifted(key);
        self.is_shifted = key == SHIFT && !self.is_shifted;
        match key {
            ERASE => Some(KeyStroke::Erase),
            SIGN => Some(KeyStroke::Sign),
            SHIFT => None,
            NEXT_PAGE => {
                self.page = (self.page + 1) % PAGES.len();
                None
            }
            _ => Some(KeyStroke::Symbol(symbol)),
        }
    }
}
