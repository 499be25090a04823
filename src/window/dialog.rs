//! Draws the top dialog, and turns a press into a reply. It never changes the game itself.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Id, Key, Rect, Ui, vec2};

use super::card::Card;
use super::draft::{Draft, Drafts};
use super::keypad::Keypad;
use super::layout::{Layout, Place};
use super::theme::Theme;
use super::widgets::{self, Button, Icon};
use super::{Canvas, Pass, form, guess, hub, keypad, stats, time_out};
use crate::flow::dialog::{Action, Body, Dialog, DialogId, Holds, Rank, Reply};
use crate::flow::guess::GameState;
use crate::flow::stack::Dialogs;

pub fn plugin(app: &mut App) {
    app.init_resource::<Drafts>().add_plugins(keypad::plugin);
    app.add_systems(EguiPrimaryContextPass, draw_top_dialog.in_set(Pass::Dialog));
}

/// One dialog being drawn.
pub struct View<'a> {
    pub dialog: &'a Dialog,
    pub draft: &'a mut Draft,
    pub layout: &'a mut Layout,
    pub keypad: &'a mut Keypad,
    /// What the player chose in this pass.
    pub chosen: Option<Action>,
}

impl View<'_> {
    /// The id of a control of this dialog.
    pub fn id(&self, name: &str) -> Id {
        Id::new((self.dialog.id, name))
    }

    pub fn choice_id(&self, index: usize) -> Id {
        self.id("choice").with(index)
    }

    pub fn field_id(&self, index: usize) -> Id {
        form::field_id(self.dialog, index)
    }
}

fn draw_top_dialog(
    mut canvas: Canvas,
    (dialogs, mut replies): (Res<Dialogs>, MessageWriter<Reply>),
    (mut drafts, mut keypad, mut layout): (ResMut<Drafts>, ResMut<Keypad>, ResMut<Layout>),
    game_state: Option<Res<State<GameState>>>,
    mut last_shown: Local<DialogId>,
) {
    drafts.forget_closed(&dialogs);
    let Some(dialog) = dialogs.top() else { return };
    let ui = &mut canvas.ui("dialog");
    let draft = drafts.of(dialog);
    let mut view = View { dialog, draft, layout: &mut layout, keypad: &mut keypad, chosen: None };
    direct_focus(ui, &view, std::mem::replace(&mut *last_shown, dialog.id) != dialog.id);
    let has_stage = game_state.is_some_and(|state| *state == GameState::Playing);
    match &dialog.body {
        Body::Stats(page) => stats::draw(ui, &mut view, page),
        Body::Round(round) => time_out::draw(ui, &mut view, round),
        Body::Hub => hub::draw(ui, &mut view),
        Body::Report(report) => guess::report::draw(ui, &mut view, report),
        _ => draw_card(ui, &mut view, if has_stage { Place::WithStage } else { Place::Centre }),
    }
    let chosen = view.chosen.or_else(|| chosen_by_key(ui, &view));
    if let Some(action) = chosen {
        replies.write(dialog.reply(action, view.draft.values.clone()));
        ui.ctx().request_repaint();
    }
}

/// Gives the focus to the field or the main button, unless the player has moved it.
fn direct_focus(ui: &Ui, view: &View, is_new: bool) {
    let is_word = |event: &egui::Event| matches!(event, egui::Event::Text(text) if text != " ");
    let has_fields = !view.dialog.fields.is_empty();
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

/// A focused button takes Enter itself. These are the keys that no control takes.
fn chosen_by_key(ui: &Ui, view: &View) -> Option<Action> {
    let dialog = view.dialog;
    let is_in_field = form::has_focus(ui, view);
    ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            egui::Event::Key { key: Key::Escape, pressed: true, .. } => escape(dialog),
            egui::Event::Key { key: Key::Enter, pressed: true, .. } if is_in_field => {
                dialog.main_action()
            }
            egui::Event::Text(letter) if dialog.fields.is_empty() => (dialog.choices.iter())
                .find(|choice| choice.words.contains(&letter.to_lowercase()))
                .map(|choice| choice.action),
            _ => None,
        })
    })
}

/// A window has a close button, so no key ends its input.
fn escape(dialog: &Dialog) -> Option<Action> {
    Some(dialog.escape).filter(|action| *action != Action::EndOfInput)
}

fn draw_card(ui: &mut Ui, view: &mut View, place: Place) {
    let mut card = Card::begin(ui, view.id("card"), view.layout, place, Card::width(false));
    card.content(ui, |ui| {
        if let Some(picture) = view.dialog.picture {
            let spare = view.layout.screen.height()
                - Theme::of(ui).scaled(if view.dialog.figures.is_empty() { 260.0 } else { 480.0 });
            if spare >= 70.0 {
                time_out::picture::draw(ui, picture, spare.min(ui.available_width() * 0.42));
            }
        }
        heading(ui, view);
        widgets::figures(ui, &view.dialog.figures);
        if let Body::Sheet(sheet) = &view.dialog.body {
            widgets::sheet(ui, view.id("sheet"), sheet);
        }
        form::draw(ui, view);
        asides(ui, view);
        form::keys(ui, view);
    });
    card.footer(ui, |ui| buttons(ui, view));
    card.end(ui);
}

/// The title, with the guesses left and × beside it, and then the lines.
pub fn heading(ui: &mut Ui, view: &mut View) {
    let (theme, dialog) = (Theme::of(ui), view.dialog);
    let font = theme.heading();
    let line_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let mut line = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), line_height));
    let has_cancel = dialog.choices.iter().any(|choice| choice.label == "Cancel");
    if !has_cancel {
        let centre = line.right_center() - vec2(Theme::TARGET / 2.0 - 4.0, 0.0);
        close_button(ui, view, Rect::from_center_size(centre, egui::Vec2::splat(Theme::TARGET)));
        line.max.x -= Theme::TARGET;
    }
    if let Body::Guesses { left, allowed } = dialog.body {
        line.max.x -= guess::dots(ui, line, left, allowed);
    }
    ui.allocate_ui(line.size(), |ui| {
        widgets::text(ui, &dialog.title, font, theme.colours.of_tone(dialog.tone).text)
    });
    for words in &dialog.lines {
        widgets::paragraph(ui, words);
    }
}

/// Copy, and the lesser choices.
pub fn asides(ui: &mut Ui, view: &mut View) {
    let dialog = view.dialog;
    let asides = dialog.choices.iter().enumerate().filter(|(_, choice)| choice.rank == Rank::Aside);
    let (mut chips, actions): (Vec<_>, Vec<_>) = asides
        .map(|(index, choice)| ((view.choice_id(index), choice.label.as_str()), choice.action))
        .unzip();
    if dialog.copy.is_some() {
        chips.push((view.id("copy"), if view.draft.has_copied { "Copied" } else { "Copy" }));
    }
    let show = view.id("show");
    if dialog.fields.iter().any(|field| field.holds == Holds::Password) {
        chips.push((
            show,
            if view.draft.shows_password { "Hide password" } else { "Show password" },
        ));
    }
    let Some(pressed) = widgets::chips(ui, &chips, false) else { return };
    view.draft.shows_password ^= chips[pressed].0 == show;
    view.chosen = actions.get(pressed).copied();
    if let (None, Some(text)) = (view.chosen, &dialog.copy) {
        ui.copy_text(text.clone());
        view.draft.has_copied = true;
    }
}

fn close_button(ui: &Ui, view: &mut View, area: Rect) {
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
    for (index, choice) in
        dialog.choices.iter().enumerate().filter(|(_, choice)| choice.rank != Rank::Aside)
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
