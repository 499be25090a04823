//! Where the focus goes, and the keys that no control takes.

use bevy_egui::egui::{self, Key, Ui};

use super::form;
use super::view::View;
use crate::shell::dialog::{AnyAnswer, Dialog, FieldKind, Rank, ShellAction};

/// Gives the focus to the field or the main button, unless the player has moved it.
pub fn direct(ui: &Ui, view: &View, is_new: bool) {
    let is_word = |event: &egui::Event| matches!(event, egui::Event::Text(text) if text != " ");
    let has_fields = !view.dialog.form.fields.is_empty();
    let types_beside_field = has_fields
        && !form::has_focus(ui, view)
        && ui.input(|input| input.events.iter().any(is_word));
    if is_new || types_beside_field || ui.memory(|memory| memory.focused().is_none()) {
        let main = view.dialog.choices.iter().position(|choice| choice.rank == Rank::Main);
        let in_field = has_fields.then(|| view.field_id(view.draft.active_field));
        if let Some(id) = in_field.or(main.map(|main| view.choice_id(main))) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
    }
}

/// Whether `?` was pressed, and not typed into text.
pub fn take_question_mark(ui: &Ui, view: &View) -> bool {
    let field = view.dialog.form.fields.get(view.draft.active_field);
    if field.is_some_and(|field| field.kind != FieldKind::Number) && form::has_focus(ui, view) {
        return false;
    }
    let is_mark = |event: &mut egui::Event| matches!(event, egui::Event::Text(text) if text == "?");
    ui.input_mut(|input| input.events.extract_if(.., is_mark).count() > 0)
}

/// The answer chosen by a key that no control takes. A focused button handles Enter itself.
pub fn chosen_by_key(ui: &Ui, view: &View) -> Option<AnyAnswer> {
    let dialog = view.dialog;
    let is_in_field = form::has_focus(ui, view);
    let field = dialog.form.fields.get(view.draft.active_field);
    let kind = field.map(|field| field.kind);
    ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            egui::Event::Key { key: Key::Escape, pressed: true, .. } => escape(dialog),
            egui::Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if is_in_field => {
                let is_new_line = kind == Some(FieldKind::List)
                    || (modifiers.shift && kind == Some(FieldKind::Lines));
                if is_new_line { None } else { dialog.main_answer() }
            }
            egui::Event::Text(text) if dialog.form.fields.is_empty() => {
                let with_word = |word: &str| {
                    dialog.choices.iter().find(|choice| choice.words.contains(&word.to_lowercase()))
                };
                let choice =
                    with_word(text).or_else(|| with_word(latin_key(text, &input.events)?.name()));
                choice.map(|choice| choice.answer.clone())
            }
            _ => None,
        })
    })
}

/// The key that typed `text`, if a layout gives it neither a Latin letter nor a digit.
fn latin_key(text: &str, events: &[egui::Event]) -> Option<Key> {
    let key = events.iter().rev().find_map(|event| match event {
        egui::Event::Key { physical_key, pressed: true, .. } => *physical_key,
        _ => None,
    });
    key.filter(|key| {
        key.name().len() == 1 && !text.chars().all(|symbol| symbol.is_ascii_alphanumeric())
    })
}

/// The answer that Esc gives. It never ends the input, as a window has a close button for that.
fn escape(dialog: &Dialog) -> Option<AnyAnswer> {
    Some(dialog.escape.clone()).filter(|answer| !answer.is(ShellAction::EndOfInput))
}
