//! A dialog's choices, as buttons, chips and ×.

use std::borrow::Cow;

use bevy_egui::egui::{self, Rect, Ui};

use super::view::View;
use crate::common::words::t;
use crate::shell::dialog::{Choice, CopyText, FieldKind, Rank, ShellAction};
use crate::window::style::theme::Theme;
use crate::window::widgets;
use crate::window::widgets::{Button, Chip, Icon};

fn label<'a>(view: &View, choice: &'a Choice) -> Cow<'a, str> {
    let offered = choice.answer.get().map(|CopyText(text)| text);
    let has_copied = offered.is_some() && offered == view.draft.copied.as_ref();
    if has_copied { t!("copied").into() } else { choice.label.as_str().into() }
}

/// The shortcut to show on a button. There is none on a touch screen, nor in a form, where a letter
/// is typed into the field.
fn key(view: &View, choice: &Choice) -> Option<String> {
    let has_shortcuts = !view.keypad.on_touch_screen && view.dialog.form.fields.is_empty();
    if has_shortcuts { choice.key() } else { None }
}

/// The lesser choices.
pub fn aside_chips<'a>(view: &View<'a>) -> Vec<Chip<'a>> {
    (view.dialog.choices.iter().enumerate())
        .filter(|(_, choice)| choice.rank == Rank::Aside)
        .map(|(index, choice)| Chip {
            id: view.choice_id(index),
            label: label(view, choice),
            is_on: choice.is_on,
            group: choice.group.as_deref(),
        })
        .collect()
}

/// Chooses the choice that a pressed chip stands for, if it stands for one.
pub fn press_chip(view: &mut View, pressed: Option<egui::Id>) {
    if let Some(index) =
        (0..view.dialog.choices.len()).find(|at| Some(view.choice_id(*at)) == pressed)
    {
        view.press(index);
    }
}

pub fn asides(ui: &mut Ui, view: &mut View) {
    let mut chips = aside_chips(view);
    let show = view.id("show");
    if view.dialog.form.fields.iter().any(|field| field.kind == FieldKind::Password) {
        let label =
            if view.draft.shows_password { t!("hide-password") } else { t!("show-password") };
        chips.push(Chip::new(show, label));
    }
    let pressed = widgets::chips(ui, &chips, false);
    view.draft.shows_password ^= pressed == Some(show);
    press_chip(view, pressed);
}

pub fn close_button(ui: &Ui, view: &mut View, area: Rect) {
    let colours = Theme::of(ui).colours;
    let name = if view.dialog.escape.is(ShellAction::Cancel) { t!("cancel") } else { t!("close") };
    let response = widgets::pressable(ui, area, view.id("close"), &name, egui::Sense::click());
    if response.hovered() {
        ui.painter().circle_filled(area.center(), 18.0, colours.soft);
    }
    Icon::Cross.paint(ui.painter(), area.center(), 18.0, colours.quiet_ink);
    widgets::focus_ring(ui, &response.clone().with_new_rect(area.shrink(7.0)), 15.0, colours.focus);
    if response.clicked() {
        view.chosen = Some(view.dialog.escape.clone());
    }
}

/// The question and the choices: in one row if they fit, and else in several.
pub fn buttons(ui: &mut Ui, view: &mut View) {
    let theme = Theme::of(ui);
    let dialog = view.dialog;
    if let Some(question) = &dialog.question {
        widgets::subheading(ui, question);
        ui.add_space(theme.gap() - 2.0);
    }
    let (indices, widths): (Vec<_>, Vec<_>) = (dialog.choices.iter().enumerate())
        .filter(|(_, choice)| matches!(choice.rank, Rank::Main | Rank::Plain))
        .map(|(index, choice)| {
            let least =
                if choice.rank == Rank::Main { theme.roomy_or_compact(140.0, 90.0) } else { 70.0 };
            let for_key = Button::key_width(ui, key(view, choice).as_deref());
            let width = Button::width(ui, &label(view, choice)) + for_key;
            (index, width.max(least).min(ui.available_width()))
        })
        .unzip();
    let rows = widgets::wrap(&widths, ui.available_width(), theme.gap());
    ui.spacing_mut().item_spacing.y = theme.gap();
    let fills_line = theme.is_compact || dialog.question.is_some() || rows.len() > 1;
    for row in rows {
        // A label that wraps has a row to itself.
        let first = &dialog.choices[indices[row.start]];
        let room = ui.available_width() - Button::key_width(ui, key(view, first).as_deref());
        let line = widgets::row(ui, Button::height(ui, &first.label, room));
        let needed: f32 = widths[row.clone()].iter().map(|width| width + theme.gap()).sum();
        let spare = line.width() + theme.gap() - needed;
        let (mut left, stretch) = if fills_line {
            (line.left(), spare / row.len() as f32)
        } else {
            (line.left() + spare, 0.0)
        };
        for (&index, width) in indices[row.clone()].iter().zip(&widths[row]) {
            let choice = &dialog.choices[index];
            let area = line.with_min_x(left).with_max_x(left + width + stretch);
            let paint = (choice.rank == Rank::Main).then_some(theme.colours.amber);
            if Button::new(view.choice_id(index), &label(view, choice))
                .painted(paint)
                .keyed(key(view, choice).as_deref())
                .show(ui, area)
            {
                view.press(index);
            }
            left = area.right() + theme.gap();
        }
    }
}
