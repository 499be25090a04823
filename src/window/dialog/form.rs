//! The fields of a prompt, each with its problem beside it.

use std::sync::Arc;

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Galley, Id, Rect, Response, Stroke, StrokeKind, TextEdit, Ui, vec2};

use super::keypad::KeyStroke;
use super::paste_box;
use super::view::View;
use crate::common::parsing::digits;
use crate::common::words::t;
use crate::shell::dialog::{Field, FieldKind};
use crate::window::style::theme::Theme;
use crate::window::widgets;
use crate::window::widgets::{Button, Chip, Icon};

const LONGEST_TEXT: usize = 1000;

pub fn has_focus(ui: &Ui, view: &View) -> bool {
    (0..view.dialog.form.fields.len())
        .any(|index| ui.memory(|memory| memory.has_focus(view.field_id(index))))
}

/// Every field with its label and its problem, and then the advice.
pub fn fields(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    let fields = &view.dialog.form.fields;
    let label_width = (ui.available_width() * 0.36).min(theme.scaled(150.0));
    let fits_beside = |field: &Field| {
        widgets::widest_word(ui, &field.label, &theme.body()) <= label_width
            && label(ui, field, label_width).size().y <= field_height(&theme) + 2.0
    };
    let shows_labels = view.dialog.form.shows_labels();
    let has_labels_beside = fields.len() > 1 && fields.iter().all(fits_beside);
    for (index, field) in fields.iter().enumerate() {
        ui.add_space(theme.gap() - 2.0);
        let top = ui.cursor().top();
        if shows_labels && !has_labels_beside {
            widgets::paragraph(ui, &field.label);
        }
        let mut area = widgets::row(ui, height_of(ui, field));
        if has_labels_beside {
            let words = label(ui, field, label_width);
            let corner = area.left_center() - vec2(0.0, words.size().y / 2.0);
            ui.painter().galley(corner, words, theme.colours.ink);
            area.min.x += label_width + 4.0;
        }
        let response = edit_with_toggle(ui, view, index, area);
        problem(ui, view, index);
        let whole = area.with_min_y(top).with_max_y(ui.cursor().top());
        widgets::follow_focus(ui, &response.with_new_rect(whole));
    }
    advice(ui, view);
}

/// A prompt's one field, apart from its [`remarks`].
pub fn lone_field(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    let field = &view.dialog.form.fields[0];
    ui.add_space(theme.gap());
    if view.dialog.form.shows_labels() {
        widgets::paragraph(ui, &field.label);
    }
    let area = widgets::row(ui, height_of(ui, field));
    edit_with_toggle(ui, view, 0, area);
}

/// What there is to say about a [`lone_field`].
pub fn remarks(ui: &mut Ui, view: &mut View) {
    if let Some(words) = problem(ui, view, 0) {
        widgets::bring_into_view(ui, "problem", view.field_id(0), words.rect);
    }
    advice(ui, view);
}

/// The height that the [`remarks`] need: for the field's problem, or for `advice` once that is put right.
pub fn room_for_remarks(ui: &Ui, view: &View, advice: &str) -> f32 {
    let font = Theme::of(ui).small();
    let height = |words: &str| {
        let colour = egui::Color32::PLACEHOLDER;
        ui.painter().layout(words.into(), font.clone(), colour, ui.available_width()).size().y
    };
    let problems = view.dialog.form.problems().map(|problem| height(problem));
    problems.fold(height(advice), f32::max) + ui.spacing().item_spacing.y
}

/// Whether the keypad shows. It is for numbers only: text is typed on the device's own keyboard.
pub fn has_keys(view: &View) -> bool {
    let active = view.dialog.form.fields.get(view.draft.active_field);
    view.keypad.is_shown() && active.is_some_and(|field| field.kind == FieldKind::Number)
}

pub fn keys(ui: &mut Ui, view: &mut View, is_tall: bool) {
    if has_keys(view)
        && let Some(stroke) = view.keypad.draw(ui, is_tall)
    {
        type_in(ui, view, stroke);
    }
}

pub fn presets(ui: &mut Ui, view: &mut View) {
    let presets = &view.dialog.form.presets;
    let chips: Vec<_> = presets.iter().map(|(name, _)| Chip::new(view.id(name), name)).collect();
    let pressed = widgets::chips(ui, &chips, false);
    if let Some((_, values)) = presets.iter().find(|(name, _)| Some(view.id(name)) == pressed) {
        // A form may have fields that its presets know nothing of.
        for (field, value) in view.draft.values.iter_mut().zip(values) {
            field.clone_from(value);
        }
        view.draft.entered_field = None;
        focus_active_field(ui, view);
    }
}

fn height_of(ui: &Ui, field: &Field) -> f32 {
    if field.kind.has_lines() { paste_box::height(ui) } else { field_height(&Theme::of(ui)) }
}

fn field_height(theme: &Theme) -> f32 {
    theme.control_height() + theme.roomy_or_compact(4.0, 0.0)
}

fn label(ui: &Ui, field: &Field, width: f32) -> Arc<Galley> {
    let theme = Theme::of(ui);
    ui.painter().layout(field.label.clone(), theme.body(), theme.colours.ink, width)
}

fn problem(ui: &mut Ui, view: &mut View, index: usize) -> Option<Response> {
    let theme = Theme::of(ui);
    let problem = view.draft.current_problem(index, &view.dialog.form.fields[index])?;
    Some(widgets::text(ui, problem, theme.small(), theme.colours.too_high.text))
}

fn advice(ui: &mut Ui, view: &View) {
    let theme = Theme::of(ui);
    if let Some(advice) = view.dialog.form.advice(&view.draft.values) {
        widgets::text(ui, &advice, theme.small(), theme.colours.amber.text);
    }
}

/// The last number field has the button that opens the keypad.
pub fn edit_with_toggle(ui: &mut Ui, view: &mut View, index: usize, area: Rect) -> Response {
    let last_number =
        view.dialog.form.fields.iter().rposition(|field| field.kind == FieldKind::Number);
    if last_number != Some(index) || view.keypad.is_forced() {
        return edit(ui, view, index, area);
    }
    let toggle = area.with_min_x(area.right() - area.height());
    let response = edit(ui, view, index, area.with_max_x(toggle.left() - Theme::of(ui).gap()));
    if Button::new(view.id("keypad"), &t!("keypad")).icon(Icon::Keypad).show(ui, toggle) {
        view.keypad.is_open = !view.keypad.is_open;
        if view.dialog.form.fields[view.draft.active_field].kind != FieldKind::Number {
            view.draft.active_field = index;
        }
        focus_active_field(ui, view);
    }
    response
}

fn edit(ui: &mut Ui, view: &mut View, index: usize, area: Rect) -> Response {
    let theme = Theme::of(ui);
    let id = view.field_id(index);
    let field = &view.dialog.form.fields[index];
    let colours = theme.colours;
    let edge = match (view.draft.active_field == index, view.draft.current_problem(index, field)) {
        (true, _) => Stroke::new(3.0, colours.focus),
        (false, Some(_)) => Stroke::new(2.0, colours.too_high.text),
        (false, None) => Stroke::new(2.0, colours.card.lip),
    };
    ui.painter().rect(area, Theme::CORNER, colours.field, edge, StrokeKind::Inside);
    let font = match field.kind {
        FieldKind::Number => theme.display(theme.by_screen(26.0, 22.0, 18.0)),
        _ => theme.body(),
    };
    select_on_entry(ui, view, index);
    let value = &mut view.draft.values[index];
    let response = if field.kind.has_lines() {
        paste_box::edit(ui, id, area, field.kind, value)
    } else {
        let editor = TextEdit::singleline(value)
            .id(id)
            .font(font)
            .password(field.kind == FieldKind::Password && !view.draft.shows_password)
            .frame(egui::Frame::NONE.inner_margin(vec2(14.0, 0.0)))
            .vertical_align(egui::Align::Center)
            .min_size(area.size())
            .desired_width(area.width())
            .char_limit(LONGEST_TEXT)
            .return_key(None);
        widgets::inside(ui, area).add(editor)
    };
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(field.label.as_str()));
    if response.changed() && field.kind == FieldKind::Number {
        // The fonts have only ASCII digits.
        *value = value.chars().map(digits::to_ascii).collect();
    }
    if response.changed() {
        ui.ctx().request_repaint();
    }
    if ui.memory(|memory| memory.has_focus(id)) {
        view.draft.active_field = index;
    }
    response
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
            if view.dialog.form.fields[index].kind == FieldKind::Number { 0 } else { end },
            end,
        );
    }
}

fn focus_active_field(ui: &Ui, view: &View) {
    // The Enter that pressed a button must not go on to send the form.
    ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
    ui.memory_mut(|memory| memory.request_focus(view.field_id(view.draft.active_field)));
}

fn type_in(ui: &Ui, view: &mut View, stroke: KeyStroke) {
    let index = view.draft.active_field;
    let id = view.field_id(view.draft.active_field);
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
