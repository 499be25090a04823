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
