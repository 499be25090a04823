//! A dialog's choices, as buttons, chips and ×.

use bevy_egui::egui::{self, Rect, Ui};

use super::dialog::View;
use super::theme::Theme;
use super::widgets::{self, Button, Chip, Icon};
use crate::flow::dialog::{Action, Holds, Rank};

/// The lesser choices, each with its action.
pub fn aside_chips<'a>(view: &View<'a>) -> (Vec<Chip<'a>>, Vec<Action>) {
    (view.dialog.choices.iter().enumerate())
        .filter(|(_, choice)| choice.rank == Rank::Aside)
        .map(|(index, choice)| {
            let chip = Chip::new(view.choice_id(index), &choice.label);
            (Chip { is_on: choice.is_on, group: choice.group, ..chip }, choice.action)
        })
        .unzip()
}

/// Copy, and the lesser choices.
pub fn asides(ui: &mut Ui, view: &mut View) {
    let (dialog, (mut chips, actions)) = (view.dialog, aside_chips(view));
    if dialog.copy.is_some() {
        chips.push(Chip::new(
            view.id("copy"),
            if view.draft.has_copied { "Copied" } else { "Copy" },
        ));
    }
    let show = view.id("show");
    if dialog.fields.iter().any(|field| field.holds == Holds::Password) {
        let label = if view.draft.shows_password { "Hide password" } else { "Show password" };
        chips.push(Chip::new(show, label));
    }
    let Some(pressed) = widgets::chips(ui, &chips, false) else { return };
    view.draft.shows_password ^= chips[pressed].id == show;
    view.chosen = actions.get(pressed).copied();
    if let (None, Some(text)) = (view.chosen, &dialog.copy) {
        ui.copy_text(text.clone());
        view.draft.has_copied = true;
    }
}

pub fn close_button(ui: &Ui, view: &mut View, area: Rect) {
    let colours = Theme::of(ui).colours;
    let name = if view.dialog.escape == Action::Cancel { "Cancel" } else { "Close" };
    let response = widgets::pressable(ui, area, view.id("close"), name, egui::Sense::click());
    if response.hovered() {
        ui.painter().circle_filled(area.center(), 18.0, colours.soft);
    }
    Icon::Cross.paint(ui.painter(), area.center(), 18.0, colours.quiet_ink);
    widgets::focus_ring(ui, &response.clone().with_new_rect(area.shrink(7.0)), 15.0, colours.focus);
    if response.clicked() {
        view.chosen = Some(view.dialog.escape);
    }
}

/// The question and the choices: in one row if they fit, and else in several.
pub fn buttons(ui: &mut Ui, view: &mut View) {
    let (theme, dialog) = (Theme::of(ui), view.dialog);
    if let Some(question) = &dialog.question {
        widgets::subheading(ui, question);
        ui.add_space(theme.gap() - 2.0);
    }
    let mut rows: Vec<Vec<(usize, f32)>> = vec![Vec::new()];
    let needs =
        |row: &[(usize, f32)]| row.iter().map(|(_, width)| width + theme.gap()).sum::<f32>();
    for (index, choice) in dialog
        .choices
        .iter()
        .enumerate()
        .filter(|(_, choice)| matches!(choice.rank, Rank::Main | Rank::Plain))
    {
        let least =
            if choice.rank == Rank::Main { theme.roomy_or_compact(140.0, 90.0) } else { 70.0 };
        let width = Button::width(ui, &choice.label).max(least).min(ui.available_width());
        match rows.last_mut() {
            Some(row) if needs(row) + width <= ui.available_width() => row.push((index, width)),
            _ => rows.push(vec![(index, width)]),
        }
    }
    ui.spacing_mut().item_spacing.y = theme.gap();
    let fills_line = theme.is_compact || dialog.question.is_some() || rows.len() > 1;
    for row in rows {
        let line = widgets::row(ui, theme.control_height());
        let spare = line.width() + theme.gap() - needs(&row);
        let (mut left, stretch) = if fills_line {
            (line.left(), spare / row.len() as f32)
        } else {
            (line.left() + spare, 0.0)
        };
        for (index, width) in row {
            let choice = &dialog.choices[index];
            let area = line.with_min_x(left).with_max_x(left + width + stretch);
            let paint = (choice.rank == Rank::Main).then_some(theme.colours.amber);
            if Button::new(view.choice_id(index), &choice.label).painted(paint).show(ui, area) {
                view.chosen = Some(choice.action);
            }
            left = area.right() + theme.gap();
        }
    }
}
