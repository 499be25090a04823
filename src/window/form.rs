//! The fields of a prompt, each with its problem beside it.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Id, Rect, Stroke, StrokeKind, TextEdit, Ui, vec2};

use super::dialog::View;
use super::keypad::{self, KeyStroke};
use super::theme::Theme;
use super::widgets::{self, Button, Icon};
use crate::flow::dialog::Dialog;
use crate::rules::digits;

const LONGEST_TEXT: usize = 1000;

pub fn field_id(dialog: &Dialog, index: usize) -> Id {
    Id::new((dialog.id, "field", index))
}

pub fn has_focus(ui: &Ui, view: &View) -> bool {
    (0..view.dialog.fields.len())
        .any(|index| ui.memory(|memory| memory.has_focus(view.field_id(index))))
}

pub fn draw(ui: &mut Ui, view: &mut View) {
    let (theme, dialog) = (Theme::of(ui), view.dialog);
    if dialog.fields.is_empty() {
        return;
    }
    for (index, field) in dialog.fields.iter().enumerate() {
        ui.add_space(theme.gap());
        let mut area = widgets::row(ui, theme.control_height() + theme.roomy_or_compact(4.0, 0.0));
        if index == 0 && !view.keypad.is_forced {
            let toggle = area.with_min_x(area.right() - area.height());
            area.max.x = toggle.left() - theme.gap();
            edit(ui, view, index, area);
            toggle_keypad(ui, view, toggle);
        } else {
            edit(ui, view, index, area);
        }
        if let Some(problem) = &field.problem {
            widgets::text(ui, problem, theme.small(), theme.colours.too_high.text);
        }
    }
    if let Some(advice) = dialog.adviser.as_ref().and_then(|advise| advise(&view.draft.values)) {
        widgets::text(ui, &advice, theme.small(), theme.colours.amber.text);
    }
    if view.keypad.is_shown()
        && let Some(stroke) = keypad::draw(ui, view.layout)
    {
        type_in(ui, view, stroke);
    }
}

fn edit(ui: &mut Ui, view: &mut View, index: usize, area: Rect) {
    let (theme, id, field) = (Theme::of(ui), view.field_id(index), &view.dialog.fields[index]);
    let colours = theme.colours;
    if ui.memory(|memory| memory.has_focus(id)) {
        view.draft.active_field = index;
    }
    let edge = match (view.draft.active_field == index, &field.problem) {
        (true, _) => Stroke::new(3.0, colours.focus),
        (false, Some(_)) => Stroke::new(2.0, colours.too_high.text),
        (false, None) => Stroke::new(2.0, colours.card.lip),
    };
    ui.painter().rect(area, Theme::CORNER, colours.field, edge, StrokeKind::Inside);
    let value = &mut view.draft.values[index];
    let editor = TextEdit::singleline(value)
        .id(id)
        .font(theme.display(theme.roomy_or_compact(26.0, 22.0)))
        .frame(egui::Frame::NONE.inner_margin(vec2(14.0, 0.0)))
        .vertical_align(egui::Align::Center)
        .min_size(area.size())
        .desired_width(area.width())
        .char_limit(LONGEST_TEXT)
        .return_key(None);
    let response = widgets::inside(ui, area).add(editor);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(field.label));
    if response.changed() {
        // The fonts have only ASCII digits.
        *value = value.chars().map(digits::to_ascii).collect();
        ui.ctx().request_repaint();
    }
}

fn toggle_keypad(ui: &Ui, view: &mut View, area: Rect) {
    if Button::new(view.id("keypad"), "Keypad").icon(Icon::Keypad).show(ui, area) {
        view.keypad.is_open = !view.keypad.is_open;
        ui.memory_mut(|memory| memory.request_focus(view.field_id(view.draft.active_field)));
    }
}

fn type_in(ui: &Ui, view: &mut View, stroke: KeyStroke) {
    let index = view.draft.active_field;
    let mut value = view.draft.values[index].clone();
    match stroke {
        KeyStroke::Symbol(symbol) => value.push(symbol),
        KeyStroke::Erase => _ = value.pop(),
        KeyStroke::Sign if value.starts_with('-') => _ = value.remove(0),
        KeyStroke::Sign => value.insert(0, '-'),
    }
    fill(ui, view.field_id(index), &mut view.draft.values[index], value);
}

/// Puts `text` in a field, with the focus, and the cursor at its end.
pub fn fill(ui: &Ui, id: Id, value: &mut String, text: String) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
    ui.memory_mut(|memory| memory.request_focus(id));
    ui.ctx().request_repaint();
    *value = text;
}
