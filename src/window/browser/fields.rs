//! Keeps the page's `<input>`s and the game's text fields the same: place, text and focus.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::accesskit::{Action, ActionRequest, TreeId};
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Event, Id, TextEdit};
use bevy_egui::{EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass};

use super::page;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Dialog, Field, FieldKind};
use crate::shell::schedule::FlowSystems;
use crate::window::canvas::Canvas;
use crate::window::dialog::draft::Drafts;
use crate::window::dialog::paste_box;
use crate::window::dialog::view::field_id;
use crate::window::schedule::Pass;
use crate::window::style::theme::Theme;

/// The width of the edge that the game draws around a field, which the input leaves in view.
const EDGE: f32 = 3.0;
/// An iPhone magnifies the page for an input with smaller text.
const SMALLEST_TEXT: f32 = 16.0;
/// After so many frames with no input, no key is still waiting for its dialog.
const QUIET_FRAMES: u8 = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Inputs>();
    app.add_systems(
        PreUpdate,
        take_reports.after(FlowSystems::Notify).before(EguiPreUpdateSet::ProcessInput),
    );
    app.add_systems(EguiPrimaryContextPass, measure.after(Pass::Dialog));
    app.add_systems(EguiPrimaryContextPass, send_font_to_page.run_if(run_once));
    app.add_systems(Last, (show, keep_in_view));
}

#[derive(Resource, Default)]
pub struct Inputs {
    wanted: Vec<Input>,
    focused: Option<Id>,
    quiet_frames: u8,
}

impl Inputs {
    /// Whether the control with this id has an input over it.
    pub fn cover(&self, id: &str) -> bool {
        self.wanted.iter().any(|input| input.id.strip_prefix("field-") == Some(id))
    }
}

#[derive(Clone, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Input {
    id: String,
    label: String,
    value: String,
    autocomplete: &'static str,
    is_secret: bool,
    has_lines: bool,
    is_list: bool,
    is_refused: bool,
    r#box: [f32; 4],
    hidden: [f32; 2],
    style: Style,
}

#[derive(Clone, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Style {
    font_size: String,
    color: String,
    background_color: String,
}

/// What the page reports when an input is focused or changed, or gets a key that the game handles.
#[derive(serde::Deserialize)]
struct Report {
    field: String,
    value: String,
    key: Option<String>,
    #[serde(default)]
    shift: bool,
}

fn name_of(id: Id) -> String {
    format!("field-{}", id.value())
}

/// What a password manager should make of a field.
fn autocomplete(dialog: &Dialog, field: &Field) -> &'static str {
    let fields = &dialog.form.fields;
    let is_email = |field: &Field| field.kind == FieldKind::Email;
    match field.kind {
        FieldKind::Password if fields.iter().any(is_email) => "new-password",
        FieldKind::Password => "current-password",
        _ if is_email(field) => "email",
        _ if fields.iter().any(|other| other.kind == FieldKind::Password) => "username",
        _ => "off",
    }
}

fn measure(
    mut canvas: Canvas,
    dialogs: Res<Dialogs>,
    theme: Res<Theme>,
    mut drafts: ResMut<Drafts>,
    mut inputs: ResMut<Inputs>,
) {
    let context = canvas.context();
    let is_input = |event: &Event| !matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_));
    if context.input(|input| input.pointer.any_down() || input.raw.events.iter().any(is_input)) {
        inputs.quiet_frames = 0;
    }
    inputs.wanted.clear();
    inputs.focused = None;
    let Some(dialog) = dialogs.top() else { return };
    let draft = drafts.of(dialog);
    for (index, field) in dialog.form.fields.iter().enumerate() {
        let id = field_id(dialog, index);
        let has_lines = field.kind.has_lines();
        let frame = if has_lines { paste_box::frame_id(id) } else { id };
        if field.kind == FieldKind::Number {
            continue;
        }
        let Some(drawn) = context.read_response(frame) else { continue };
        if context.memory(|memory| memory.has_focus(id)) {
            inputs.focused = Some(id);
        }
        let zoom = context.zoom_factor();
        let area = drawn.rect.shrink(EDGE) * zoom;
        let in_view = drawn.interact_rect * zoom;
        inputs.wanted.push(Input {
            id: name_of(id),
            label: field.label.clone(),
            value: draft.values[index].clone(),
            autocomplete: autocomplete(dialog, field),
            is_secret: field.kind == FieldKind::Password && !draft.shows_password,
            has_lines,
            is_list: field.kind == FieldKind::List,
            is_refused: draft.current_problem(index, field).is_some(),
            r#box: [area.left(), area.top(), area.width(), area.height()],
            hidden: [in_view.top() - area.top(), area.bottom() - in_view.bottom()],
            style: Style {
                font_size: format!("{}px", (theme.body().size * zoom).max(SMALLEST_TEXT)),
                color: theme.colours.ink.to_hex(),
                background_color: theme.colours.field.to_hex(),
            },
        });
    }
}

fn show(
    mut inputs: ResMut<Inputs>,
    mut shown: Local<Vec<Input>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if inputs.wanted != *shown {
        page::show_fields(&serde_json::to_string(&inputs.wanted).unwrap_or_default());
        shown.clone_from(&inputs.wanted);
    }
    if inputs.quiet_frames < QUIET_FRAMES {
        inputs.quiet_frames += 1;
        if !shown.is_empty() {
            redraw.write(RequestRedraw);
        }
    } else if !shown.is_empty() {
        page::focus_field(&inputs.focused.map(name_of).unwrap_or_default());
    }
}

fn take_reports(
    mut canvas: Canvas,
    mut input: Single<&mut EguiInput>,
    dialogs: Res<Dialogs>,
    mut drafts: ResMut<Drafts>,
) {
    while let Some(json) = page::take_field_report() {
        let (Ok(report), Some(dialog)) = (serde_json::from_str::<Report>(&json), dialogs.top())
        else {
            continue;
        };
        let mut ids = (0..dialog.form.fields.len()).map(|index| (index, field_id(dialog, index)));
        let Some((index, id)) = ids.find(|(_, id)| name_of(*id) == report.field) else { continue };
        enter_at_end(canvas.context(), id, &report.value);
        let draft = drafts.of(dialog);
        draft.active_field = index;
        draft.values[index] = report.value;
        if let Some(key) = report.key.as_deref().and_then(egui::Key::from_name) {
            let modifiers = egui::Modifiers { shift: report.shift, ..default() };
            let stroke =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            input.events.extend([true, false].map(stroke));
        }
    }
}

/// Focuses a field with the cursor at its end, so that keys typed ahead go after its text.
fn enter_at_end(context: &egui::Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
    state.store(context, id);
    context.memory_mut(|memory| memory.request_focus(id));
    context.request_repaint();
}

/// A phone's keyboard shortens the screen, and the field with the focus must stay on it.
fn keep_in_view(
    mut canvas: Canvas,
    inputs: Res<Inputs>,
    mut last_screen: Local<Option<egui::Rect>>,
    mut requests: MessageWriter<bevy::a11y::ActionRequest>,
) {
    let screen = canvas.context().viewport_rect();
    let has_changed = last_screen.replace(screen) != Some(screen);
    if has_changed && let Some(id) = inputs.focused {
        requests.write(bevy::a11y::ActionRequest(ActionRequest {
            action: Action::ScrollIntoView,
            target_tree: TreeId::ROOT,
            target_node: id.accesskit_id(),
            data: None,
        }));
        canvas.context().request_repaint();
    }
}

fn send_font_to_page(mut canvas: Canvas) {
    canvas.context().fonts(|fonts| {
        let all = fonts.definitions();
        let name =
            all.families.get(&egui::FontFamily::Proportional).and_then(|names| names.first());
        if let Some(data) = name.and_then(|name| all.font_data.get(name)) {
            page::use_font(&data.font);
        }
    });
}
