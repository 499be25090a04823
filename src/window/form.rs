//! The fields of a prompt, each with its problem beside it.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Id, Rect, Stroke, StrokeKind, TextEdit, Ui, vec2};

use super::keypad::KeyStroke;
use super::theme::Theme;
use super::view::View;
use super::widgets::{self, Button, Chip, Icon};
use crate::common::digits;
use crate::common::words::t;
use crate::shell::dialog::Holds;

const LONGEST_TEXT: usize = 1000;

pub fn has_focus(ui: &Ui, view: &View) -> bool {
    (0..view.dialog.form.fields.len())
        .any(|index| ui.memory(|memory| memory.has_focus(view.field_id(index))))
}

pub fn draw(ui: &mut Ui, view: &mut View) {
    let (theme, dialog) = (Theme::of(ui), view.dialog);
    if dialog.form.fields.is_empty() {
        return;
    }
    presets(ui, view);
    for (index, field) in dialog.form.fields.iter().enumerate() {
        ui.add_space(theme.gap() - 2.0);
        let mut area = widgets::row(ui, theme.control_height() + theme.roomy_or_compact(4.0, 0.0));
        if dialog.form.fields.len() > 1 {
            area.min.x = label(ui, &field.label, area).right() + 4.0;
        }
        let toggle = area.with_min_x(area.right() - area.height());
        let has_toggle = index + 1 == dialog.form.fields.len() && !view.keypad.is_forced;
        edit(
            ui,
            view,
            index,
            if has_toggle { area.with_max_x(toggle.left() - theme.gap()) } else { area },
        );
        if has_toggle {
            toggle_keypad(ui, view, toggle);
        }
        if let Some(problem) = &field.problem {
            widgets::text(ui, problem, theme.small(), theme.colours.too_high.text);
        }
    }
    if let Some(advice) = dialog.form.advice(&view.draft.values) {
        widgets::text(ui, &advice, theme.small(), theme.colours.amber.text);
    }
}

/// The keys under the fields, if they are wanted.
pub fn keys(ui: &mut Ui, view: &mut View) {
    let fields = &view.dialog.form.fields;
    let Some(active) = fields.get(view.draft.active_field).filter(|_| view.keypad.is_shown())
    else {
        return;
    };
    if let Some(stroke) = view.keypad.draw(ui, view.layout, active.holds, fields.len() == 1) {
        type_in(ui, view, stroke);
    }
}

fn presets(ui: &mut Ui, view: &mut View) {
    let presets = &view.dialog.form.presets;
    let chips: Vec<_> = presets.iter().map(|(name, _)| Chip::new(view.id(name), name)).collect();
    let pressed = widgets::chips(ui, &chips, false);
    if let Some((_, values)) = presets.iter().find(|(name, _)| Some(view.id(name)) == pressed) {
        view.draft.values.clone_from(values);
        view.draft.entered_field = None;
        focus_active_field(ui, view);
    }
}

fn label(ui: &mut Ui, words: &str, line: Rect) -> Rect {
    let theme = Theme::of(ui);
    let area = line.with_max_x(line.left() + (line.width() * 0.36).min(theme.scaled(150.0)));
    let font =
        widgets::fitted(ui, words.split(' ').next().unwrap_or(words), theme.body(), area.width());
    let words = ui.painter().layout(words.into(), font, theme.colours.ink, area.width());
    ui.painter().galley(
        area.left_center() - vec2(0.0, words.size().y / 2.0),
        words,
        theme.colours.ink,
    );
    area
}

fn edit(ui: &mut Ui, view: &mut View, index: usize, area: Rect) {
    let (theme, id, field) = (Theme::of(ui), view.field_id(index), &view.dialog.form.fields[index]);
    let colours = theme.colours;
    let edge = match (view.draft.active_field == index, &field.problem) {
        (true, _) => Stroke::new(3.0, colours.focus),
        (false, Some(_)) => Stroke::new(2.0, colours.too_high.text),
        (false, None) => Stroke::new(2.0, colours.card.lip),
    };
    ui.painter().rect(area, Theme::CORNER, colours.field, edge, StrokeKind::Inside);
    let font = match field.holds {
        Holds::Number => theme.display(theme.roomy_or_compact(26.0, 22.0)),
        _ => theme.body(),
    };
    select_on_entry(ui, view, index);
    let value = &mut view.draft.values[index];
    let editor = TextEdit::singleline(value)
        .id(id)
        .font(font)
        .password(field.holds == Holds::Password && !view.draft.shows_password)
        .frame(egui::Frame::NONE.inner_margin(vec2(14.0, 0.0)))
        .vertical_align(egui::Align::Center)
        .min_size(area.size())
        .desired_width(area.width())
        .char_limit(LONGEST_TEXT)
        .return_key(None);
    let response = widgets::inside(ui, area).add(editor);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(field.label.as_str()));
    widgets::follow_focus(&response);
    if response.changed() && field.holds == Holds::Number {
        // The fonts have only ASCII digits.
        *value = value.chars().map(digits::to_ascii).collect();
        ui.ctx().request_repaint();
    }
    if ui.memory(|memory| memory.has_focus(id)) {
        view.draft.active_field = index;
    }
}

/// Typing replaces a number that was in the field, as in any form, and adds to other text.
fn select_on_entry(ui: &Ui, view: &mut View, index: usize) {
    let id = view.field_id(index);
    let is_clicking = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
    if ui.memory(|memory| memory.has_focus(id))
        && !is_clicking
        && view.draft.entered_field != Some(index)
    {
        view.draft.entered_field = Some(index);
        let end = view.draft.values[index].chars().count();
        select(
            ui,
            id,
            if view.dialog.form.fields[index].holds == Holds::Number { 0 } else { end },
            end,
        );
    }
}

fn toggle_keypad(ui: &Ui, view: &mut View, area: Rect) {
    if Button::new(view.id("keypad"), &t!("keypad")).icon(Icon::Keypad).show(ui, area) {
        view.keypad.is_open = !view.keypad.is_open;
        focus_active_field(ui, view);
    }
}

fn focus_active_field(ui: &Ui, view: &View) {
    ui.memory_mut(|memory| memory.request_focus(view.field_id(view.draft.active_field)));
}

fn type_in(ui: &Ui, view: &mut View, stroke: KeyStroke) {
    let (index, id) = (view.draft.active_field, view.field_id(view.draft.active_field));
    let selection = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    let is_selected = selection.is_some_and(|selection| !selection.is_empty());
    let mut value = if is_selected { String::new() } else { view.draft.values[index].clone() };
    match stroke {
        KeyStroke::Symbol(symbol) => value.push(symbol),
        KeyStroke::Erase => _ = value.pop(),
        KeyStroke::Sign if value.starts_with('-') => _ = value.remove(0),
        KeyStroke::Sign => value.insert(0, '-'),
    }
    fill(ui, id, &mut view.draft.values[index], value);
}

/// Puts `text` in a field, with the focus, and the cursor at its end.
pub fn fill(ui: &Ui, id: Id, value: &mut String, text: String) {
    let end = text.chars().count();
    select(ui, id, end, end);
    ui.memory_mut(|memory| memory.request_focus(id));
    *value = text;
}

fn select(ui: &Ui, id: Id, from: usize, to: usize) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(from), CCursor::new(to))));
    state.store(ui.ctx(), id);
    ui.ctx().request_repaint();
}
