//! The editor of a field that takes many lines.

use bevy_egui::egui::accesskit::Action;
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Event, Id, Key, KeyboardShortcut, Modifiers, Rect, Response};
use bevy_egui::egui::{TextEdit, Ui, vec2};

use crate::common::words::t;
use crate::shell::dialog::FieldKind;
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// Laying out a longer text would stall the window, so its box only says how long it is.
const MOST_BYTES_SHOWN: usize = 20_000;
const MARGIN: egui::Vec2 = vec2(14.0, 8.0);

pub fn height(ui: &Ui) -> f32 {
    let theme = Theme::of(ui);
    (ui.ctx().viewport_rect().height() * 0.24).clamp(theme.control_height(), theme.scaled(170.0))
}

/// Enter sends the form, as in any field, and Shift+Enter starts a new line. In a list, Enter does.
pub fn edit(ui: &mut Ui, id: Id, area: Rect, kind: FieldKind, value: &mut String) -> Response {
    if ui.memory(|memory| memory.has_focus(id)) {
        take_long_paste(ui, id, value);
    }
    let is_long = value.len() > MOST_BYTES_SHOWN;
    let mut summary = String::new();
    if is_long {
        summary = t!("paste-box-long", lines = value.lines().count());
        select_all(ui, id, &summary);
    }
    let new_line = if kind == FieldKind::List { Modifiers::NONE } else { Modifiers::SHIFT };
    let inner = area.shrink(3.0);
    let editor = TextEdit::multiline(if is_long { &mut summary } else { &mut *value })
        .id(id)
        .font(Theme::of(ui).body())
        .frame(egui::Frame::NONE.inner_margin(MARGIN))
        .desired_rows(1)
        .min_size(vec2(0.0, inner.height()))
        .desired_width(f32::INFINITY)
        .return_key(KeyboardShortcut::new(new_line, Key::Enter));
    let scroll =
        egui::ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
    // The box's own scroll area would answer a screen reader alone, but the card must scroll too.
    let is_wanted =
        ui.input(|input| input.has_accesskit_action_request(id, Action::ScrollIntoView));
    let response = scroll.show(&mut widgets::inside(ui, inner), |ui| ui.add(editor)).inner;
    if is_wanted {
        ui.scroll_to_rect(area, None);
    }
    // The page lays its own box over this one, which the text must not stretch.
    ui.interact(area, frame_id(id), egui::Sense::hover());
    if is_long && response.changed() {
        *value = summary;
    }
    response.with_new_rect(area)
}

/// The id of the box, which keeps its size however long the text is.
pub fn frame_id(field: Id) -> Id {
    field.with("frame")
}

/// Puts a long paste into `value` before the editor can lay it out, and tidies a short one.
fn take_long_paste(ui: &Ui, id: Id, value: &mut String) {
    let selection = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    let replaces = selection.is_some_and(|selection| !selection.is_empty());
    ui.input_mut(|input| {
        input.events.retain_mut(|event| {
            let Event::Paste(text) = event else { return true };
            *text = text.replace("\r\n", "\n").replace('\r', "\n");
            if text.len() <= MOST_BYTES_SHOWN {
                return true;
            }
            if replaces {
                value.clear();
            }
            value.push_str(text);
            false
        });
    });
}

/// Selects the summary of a long text, so that typing replaces the whole text.
fn select_all(ui: &Ui, id: Id, shown: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let end = CCursor::new(shown.chars().count());
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
    state.store(ui.ctx(), id);
}
