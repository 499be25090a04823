//! Draws the top dialog, and turns a press into a reply. It never changes the game itself.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Id, Rect, Ui, vec2};

use super::card::Card;
use super::draft::{Draft, Drafts};
use super::entrance::Entrance;
use super::keypad::Keypad;
use super::layout::{Layout, Place};
use super::moment::Moment;
use super::stage::Clock;
use super::theme::Theme;
use super::widgets;
use super::{
    Canvas, Pass, choices, connect_three, count_it, focus, form, guess, histogram, hub, keypad,
    stats, time_out,
};
use crate::flow::connect_three::ConnectState;
use crate::flow::dialog::{Action, Body, Dialog, Reply};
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
    connect_state: Option<Res<State<ConnectState>>>,
    (mut entrance, mut moments, mut clock): (Local<Entrance>, MessageReader<Moment>, Clock),
) {
    drafts.forget_closed(&dialogs);
    let Some(dialog) = dialogs.top() else { return };
    let ui = &mut canvas.ui("dialog");
    let draft = drafts.of(dialog);
    let mut view = View { dialog, draft, layout: &mut layout, keypad: &mut keypad, chosen: None };
    let asks_for_keys = focus::take_question_mark(ui, &view);
    let is_refusal = moments.read().filter(|moment| **moment == Moment::Refusal).count() > 0;
    focus::direct(ui, &view, entrance.note(dialog, is_refusal, &clock));
    let place = match (game_state, connect_state) {
        (Some(state), _) if *state == GameState::Playing => Place::WithStage,
        (_, Some(state)) if state.shows_board() => Place::WithBoard,
        _ => Place::Centre,
    };
    entrance.show(ui, &mut clock, |ui| match &dialog.body {
        Body::Stats(page) => stats::draw(ui, &mut view, page),
        Body::Round(round) => time_out::draw(ui, &mut view, round),
        Body::Hub => hub::draw(ui, &mut view),
        Body::Report(report) => guess::report::draw(ui, &mut view, report),
        Body::Board(_) => {
            connect_three::take_presses(ui, &mut view);
            draw_card(ui, &mut view, place);
        }
        _ => draw_card(ui, &mut view, place),
    });
    let chosen = view
        .chosen
        .or(asks_for_keys.then_some(Action::Keys))
        .or_else(|| focus::chosen_by_key(ui, &view));
    if let Some(action) = chosen {
        replies.write(dialog.reply(action, view.draft.values.clone()));
        ui.ctx().request_repaint();
    }
}

fn draw_card(ui: &mut Ui, view: &mut View, place: Place) {
    let mut card = Card::begin(ui, view.id("card"), view.layout, place, Card::width(false));
    card.content(ui, |ui| {
        if let Some(picture) = view.dialog.picture {
            let spare = view.layout.screen.height()
                - Theme::of(ui).scaled(if view.dialog.figures.is_empty() { 260.0 } else { 480.0 });
            if spare >= 70.0 {
                time_out::picture::draw(
                    ui,
                    picture,
                    spare.min((view.layout.screen.width() * 0.38).min(196.0)),
                );
            }
        }
        heading(ui, view);
        widgets::figures(ui, &view.dialog.figures);
        match &view.dialog.body {
            Body::Counter(digits, colour) => count_it::draw(ui, view.layout, digits, *colour),
            Body::Histogram(bars) => histogram::draw(ui, view.layout, bars),
            _ => {}
        }
        form::draw(ui, view);
        choices::asides(ui, view);
        form::keys(ui, view);
        if let Body::Sheet(sheet) = &view.dialog.body {
            widgets::sheet(ui, sheet);
        }
    });
    card.footer(ui, |ui| choices::buttons(ui, view));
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
        choices::close_button(
            ui,
            view,
            Rect::from_center_size(centre, egui::Vec2::splat(Theme::TARGET)),
        );
        line.max.x -= Theme::TARGET;
    }
    if let Body::Guesses { left, allowed } = dialog.body {
        line.max.x -= guess::dots(ui, line, left, allowed);
    }
    ui.allocate_ui(line.size(), |ui| {
        widgets::text(ui, &dialog.title, font, theme.colours.of_tone(dialog.tone).text)
    });
    if dialog.lines.is_empty() && !has_cancel {
        ui.add_space((Theme::TARGET - line_height).max(0.0) / 2.0);
    }
    for words in &dialog.lines {
        widgets::paragraph(ui, words);
    }
}
