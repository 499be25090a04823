//! One dialog being drawn.

use std::any::Any;

use bevy_egui::egui::Id;

use super::draft::Draft;
use super::keypad::Keypad;
use crate::shell::dialog::{AnyAnswer, Dialog};
use crate::window::style::layout::Layout;

pub struct View<'a> {
    pub dialog: &'a Dialog,
    pub draft: &'a mut Draft,
    pub layout: &'a mut Layout,
    pub keypad: &'a mut Keypad,
    /// What the player chose in this pass.
    pub chosen: Option<AnyAnswer>,
}

impl View<'_> {
    pub fn choose(&mut self, answer: impl Any + Send + Sync) {
        self.chosen = Some(AnyAnswer::new(answer));
    }

    /// Chooses the dialog's choice with this index.
    pub fn press(&mut self, choice: usize) {
        self.chosen = Some(self.dialog.choices[choice].answer.clone());
    }

    /// Lets `draw` show `dialog`, an adjusted copy of this view's, in its place.
    pub fn draw_as(&mut self, dialog: &Dialog, draw: impl FnOnce(&mut View)) {
        let draft = &mut *self.draft;
        let layout = &mut *self.layout;
        let keypad = &mut *self.keypad;
        let mut restyled = View { dialog, draft, layout, keypad, chosen: self.chosen.take() };
        draw(&mut restyled);
        self.chosen = restyled.chosen;
    }

    /// The id of a control of this dialog.
    pub fn id(&self, name: &str) -> Id {
        Id::new((self.dialog.id, name))
    }

    pub fn choice_id(&self, index: usize) -> Id {
        choice_id(self.dialog, index)
    }

    pub fn field_id(&self, index: usize) -> Id {
        field_id(self.dialog, index)
    }
}

pub fn choice_id(dialog: &Dialog, index: usize) -> Id {
    Id::new((dialog.id, "choice")).with(index)
}

pub fn field_id(dialog: &Dialog, index: usize) -> Id {
    Id::new((dialog.id, "field", index))
}
