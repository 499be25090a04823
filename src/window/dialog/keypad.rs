//! Number keys on the screen, for a finger or a mouse.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Ui};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use crate::common::words::t;
use crate::window::input::{InputMode, thumbs};
use crate::window::schedule::StageSystems;
use crate::window::style::theme::Theme;
use crate::window::widgets;
use crate::window::widgets::{Button, Icon};

const ERASE: char = '⌫';
const SIGN: char = '−';

const TALL: &[&str] = &["123", "456", "789", "−0⌫"];
const FLAT: &[&str] = &["12345−", "67890⌫"];

pub fn plugin(app: &mut App) {
    app.init_resource::<Keypad>().add_systems(Update, reset.in_set(StageSystems::Reset));
    app.add_systems(
        PreUpdate,
        take_touches.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

#[derive(Resource, Default)]
pub struct Keypad {
    /// The player opened it with its button.
    pub is_open: bool,
    pub on_touch_screen: bool,
    /// The stage has tiles that can be pressed instead. It is reset in each frame, and a program may
    /// then set it.
    pub has_tiles: bool,
    /// The area of this frame's keys, the keypad's or a program's own. Every touch there is a
    /// click.
    pub area: Option<egui::Rect>,
}

#[derive(Debug, Clone, Copy)]
pub enum KeyStroke {
    Symbol(char),
    Sign,
    Erase,
}

fn reset(mode: Res<InputMode>, mut keypad: ResMut<Keypad>) {
    keypad.on_touch_screen = mode.on_touch_screen;
    keypad.has_tiles = false;
}

fn take_touches(mut input: Single<&mut EguiInput>, mut keypad: ResMut<Keypad>) {
    if let Some(keys) = keypad.area.take() {
        thumbs::click_on_landing(&mut input.events, keys);
    }
}

impl Keypad {
    pub fn is_shown(&self) -> bool {
        self.is_open || self.is_forced()
    }

    /// Whether it is shown with no button to close it, as there may be no other way to type.
    pub fn is_forced(&self) -> bool {
        self.on_touch_screen && !self.has_tiles
    }

    /// The width that it needs.
    pub fn width(is_tall: bool) -> f32 {
        if is_tall { 170.0 } else { 282.0 }
    }

    /// Draws the keys, in four rows if `is_tall` and else in two, and returns the one pressed.
    pub fn draw(&mut self, ui: &mut Ui, is_tall: bool) -> Option<KeyStroke> {
        let rows = if is_tall { TALL } else { FLAT };
        let gap =
            (ui.available_width() / rows[0].chars().count() as f32 - Theme::TARGET).clamp(2.0, 6.0);
        let mut pressed = None;
        let mut covered = egui::Rect::NOTHING;
        ui.add_space(8.0 - gap);
        for keys in rows {
            ui.add_space(gap - 2.0);
            let line = widgets::row(ui, Theme::of(ui).control_height());
            covered |= line;
            for (key, area) in keys.chars().zip(widgets::columns(line, keys.chars().count(), gap)) {
                let (label, stroke) = match key {
                    ERASE => (t!("keypad-delete"), KeyStroke::Erase),
                    SIGN => (key.into(), KeyStroke::Sign),
                    _ => (key.into(), KeyStroke::Symbol(key)),
                };
                let button = Button::new(Id::new(("key", key)), &label).pointer_only();
                let button = if key == ERASE { button.icon(Icon::Erase) } else { button };
                pressed = button.show(ui, area).then_some(stroke).or(pressed);
            }
        }
        self.area = Some(covered);
        pressed
    }
}
