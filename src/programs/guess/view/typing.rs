//! Joins the stage to the prompt: a typed number lifts its tile, and a click types a number.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, Sense};

use super::plan::{DrawStage, Plan};
use super::zoom::Zoom;
use crate::common::parsing::number::read_integer;
use crate::common::words::t;
use crate::programs::guess::flow::play::turns::{MatchBody, Play};
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::MatchState;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{AnyAnswer, Dialog, Reply};
use crate::window::canvas::Canvas;
use crate::window::dialog::draft::Drafts;
use crate::window::dialog::form;
use crate::window::dialog::keypad::Keypad;
use crate::window::dialog::view::field_id;
use crate::window::schedule::{Pass, StageSystems};
use crate::window::style::layout::Layout;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn plugin(app: &mut App) {
    app.init_resource::<HighlightedNumber>().init_resource::<Piles>();
    app.add_systems(Update, read_typed.in_set(StageSystems::Direct).before(DrawStage));
    app.add_systems(Update, keep_keypad_shut.in_set(DrawStage));
    app.add_systems(
        EguiPrimaryContextPass,
        take_clicks.in_set(Pass::Stage).run_if(in_state(MatchState::Guessing)),
    );
}

/// The number in the guess field if it is in range, or else the one that the dialog points at.
#[derive(Resource, Default)]
pub struct HighlightedNumber(pub Option<i64>);

/// In a lesson, a guess splits the possible numbers into two coloured piles: those under it and
/// those over it.
#[derive(Resource, Default)]
pub struct Piles {
    pub split_at: Option<i64>,
    pointed_at: Option<i64>,
}

fn guess_prompt(dialogs: &Dialogs) -> Option<&Dialog> {
    dialogs.top().filter(|top| top.body_as::<MatchBody>().is_some() && !top.form.fields.is_empty())
}

fn read_typed(
    dialogs: Res<Dialogs>,
    game: Option<Res<RunningGame>>,
    mut drafts: ResMut<Drafts>,
    mut typed: ResMut<HighlightedNumber>,
    mut piles: ResMut<Piles>,
) {
    let in_field = guess_prompt(&dialogs).zip(game).and_then(|(prompt, game)| {
        read_integer(&drafts.of(prompt).values[0], game.current().range().numbers()).ok()
    });
    typed.0 = in_field.or(dialogs.top().and_then(|top| top.body_as::<MatchBody>()?.spotlight));
    let shows_piles = dialogs
        .top()
        .and_then(|top| top.body_as::<MatchBody>())
        .is_some_and(|body| body.shows_piles);
    piles.split_at = if shows_piles { typed.0.or(piles.pointed_at) } else { None };
}

/// On a touch screen, tiles are pressed instead of the keypad wherever they fit.
fn keep_keypad_shut(
    dialogs: Res<Dialogs>,
    game: Res<RunningGame>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut keypad: ResMut<Keypad>,
) {
    keypad.has_tiles = guess_prompt(&dialogs).is_some()
        && Plan::new(game.current(), layout.stage_without_keys, &theme).tiles.is_some();
}

/// The first click on a number types it, and the second sends it.
fn take_clicks(
    mut canvas: Canvas,
    dialogs: Res<Dialogs>,
    plan: Res<Plan>,
    game: Res<RunningGame>,
    typed: Res<HighlightedNumber>,
    mut drafts: ResMut<Drafts>,
    mut piles: ResMut<Piles>,
    mut replies: MessageWriter<Reply>,
) {
    let Some(prompt) = guess_prompt(&dialogs) else { return };
    let ui = canvas.ui("numbers");
    let press = |area, name: &str| widgets::pressable(&ui, area, Id::new(name), name, Sense::CLICK);
    let mut clicked = None;
    let mut pointed_at = None;
    if let Some(tiles) = plan.tiles {
        for number in tiles.numbers.numbers() {
            let tile = press(tiles.tile_area(number), &t!("tile", number));
            clicked = clicked.or(tile.clicked().then_some(number));
            pointed_at = pointed_at.or(tile.hovered().then_some(number));
        }
    }
    if std::mem::replace(&mut piles.pointed_at, pointed_at) != pointed_at {
        ui.ctx().request_repaint();
    }
    if let Some(area) = plan.line {
        let line = press(area, &t!("number-line"));
        if line.clicked()
            && let Some(point) = line.interact_pointer_pos()
        {
            clicked = Some(Zoom::number_at(game.current(), area, point.x, &Theme::of(&ui)));
        }
    }
    let Some(number) = clicked else { return };
    if typed.0 == Some(number) {
        replies.write(prompt.reply(AnyAnswer::new(Play::Guess), vec![number.to_string()]));
        ui.ctx().request_repaint();
    } else {
        form::fill(&ui, field_id(prompt, 0), &mut drafts.of(prompt).values[0], number.to_string());
    }
}
