//! What the player has done to a dialog without replying yet.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Dialog, DialogId, Field, FieldKind};

#[derive(Default)]
pub struct Draft {
    /// The text of each field.
    pub values: Vec<String>,
    /// The field that keys go to.
    pub active_field: usize,
    /// The field whose old text has been selected, ready to be typed over.
    pub entered_field: Option<usize>,
    /// What reached the clipboard. The dialog may since have come to offer another text.
    pub copied: Option<String>,
    pub shows_password: bool,
    pub shows_details: bool,
    /// The chosen row of a table.
    pub row: Option<usize>,
    /// By field: the refused text and its problem, once the player has begun to put it right.
    corrected: HashMap<usize, (String, String)>,
}

impl Draft {
    /// The problem of the field with this index, until the field is edited.
    pub fn current_problem<'a>(&mut self, index: usize, field: &'a Field) -> Option<&'a String> {
        let refusal = (field.text.clone(), field.problem.clone()?);
        if self.values[index] != field.text {
            self.corrected.insert(index, refusal.clone());
        }
        let is_corrected = self.corrected.get(&index) == Some(&refusal);
        if is_corrected { None } else { field.problem.as_ref() }
    }
}

/// Kept by dialog id, so that a dialog comes back from an interruption as it was.
#[derive(Resource, Default)]
pub struct Drafts(HashMap<DialogId, Draft>);

/// Whether a field still needs typing. A number that is there already is only a suggestion.
fn is_to_be_typed(field: &Field) -> bool {
    field.text.is_empty() || field.kind == FieldKind::Number
}

impl Drafts {
    pub fn of(&mut self, dialog: &Dialog) -> &mut Draft {
        self.0.entry(dialog.id).or_insert_with(|| Draft {
            values: dialog.form.fields.iter().map(|field| field.text.clone()).collect(),
            active_field: dialog
                .form
                .fields
                .iter()
                .position(|field| field.problem.is_some())
                .or(dialog.form.fields.iter().position(is_to_be_typed))
                .unwrap_or(0),
            ..default()
        })
    }

    pub fn forget_closed(&mut self, dialogs: &Dialogs) {
        self.0.retain(|id, _| dialogs.holds(*id));
    }
}
