//! Makes tiles and clue cards pressable. The first press selects one, and the second plays it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, Sense};

use super::cards;
use super::plan::Plan;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::Act;
use crate::programs::puzzles::flow::phrases;
use crate::programs::puzzles::flow::running::{News, RunningPuzzle};
use crate::programs::puzzles::flow::screens::prompt::{TurnBody, place_of};
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::rules::Move;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{AnyAnswer, Dialog, Reply};
use crate::window::canvas::Canvas;
use crate::window::dialog::draft::Drafts;
use crate::window::dialog::form;
use crate::window::dialog::view::field_id;
use crate::window::schedule::Pass;
use crate::window::style::theme::Theme;
use crate::window::widgets;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hovered>();
    app.add_systems(
        EguiPrimaryContextPass,
        take_presses.in_set(Pass::Stage).run_if(in_state(PuzzleState::Playing)),
    );
}

/// The move under the mouse, or the card that has the focus.
#[derive(Resource, Default)]
struct Hovered(Option<Move>);

/// Finds the move that the player is considering: typed, selected, hinted at or hovered over.
#[derive(SystemParam)]
pub struct PointedMove<'w> {
    dialogs: Res<'w, Dialogs>,
    drafts: ResMut<'w, Drafts>,
    hovered: Res<'w, Hovered>,
}

impl PointedMove<'_> {
    pub fn at(&mut self, puzzle: &RunningPuzzle) -> Option<Move> {
        let typed = self.drafts.of(turn_dialog(&self.dialogs)?).values.first();
        let told = match &puzzle.news {
            News::Card(held) => Some(held.ask),
            News::Hint(hint) => Some(hint.best).filter(|best| best.guess().is_none()),
            _ => None,
        };
        typed
            .and_then(|text| puzzle.attempt.board().read_guess(text).ok())
            .or(told)
            .or(self.hovered.0)
    }
}

fn turn_dialog(dialogs: &Dialogs) -> Option<&Dialog> {
    dialogs.top().filter(|top| top.body_as::<TurnBody>().is_some())
}

fn take_presses(
    mut canvas: Canvas,
    dialogs: Res<Dialogs>,
    plan: Res<Plan>,
    puzzle: Res<RunningPuzzle>,
    mut drafts: ResMut<Drafts>,
    mut hovered: ResMut<Hovered>,
    mut replies: MessageWriter<Reply>,
) {
    let Some(dialog) = turn_dialog(&dialogs) else { return };
    let ui = canvas.ui("moves");
    let board = puzzle.attempt.board();
    let mut under_pointer = None;
    let mut send = |act, values| {
        replies.write(dialog.reply(AnyAnswer::new(act), values));
        ui.ctx().request_repaint();
    };
    let tiles = plan.tiles.filter(|grid| grid.cell.min_elem() >= Theme::TARGET);
    if let Some((grid, typed)) = tiles.zip(drafts.of(dialog).values.first_mut()) {
        for (index, &number) in plan.numbers.iter().enumerate() {
            let name = t!("tile", number);
            let tile =
                widgets::pressable(&ui, grid.cell_area(index), Id::new(&name), &name, Sense::CLICK);
            under_pointer = under_pointer.or(tile.hovered().then_some(Move::Guess(number)));
            if tile.clicked() && board.read_guess(typed) == Ok(Move::Guess(number)) {
                send(Act::Guess, vec![number.to_string()]);
            } else if tile.clicked() {
                form::fill(&ui, field_id(dialog, 0), typed, number.to_string());
            }
        }
    }
    cards::set_hand_is_off_stage(&ui, plan.panel.is_none() && board.hand().next().is_some());
    for (index, held) in board.hand().enumerate().filter(|(_, held)| held.answer.is_none()) {
        let Some(hand) = plan.panel else { break };
        let name = phrases::question(held.card);
        let card = widgets::pressable(
            &ui,
            hand.cell_area(index),
            Id::new(("card", index)),
            &name,
            Sense::click(),
        );
        widgets::focus_ring(&ui, &card, 10.0, Theme::of(&ui).colours.card.face);
        if card.has_focus() || card.hovered() && under_pointer.is_none() {
            under_pointer = Some(held.ask);
        }
        if card.clicked() {
            let act = if puzzle.news == News::Card(held) { Act::Ask } else { Act::Explain };
            send(act(place_of(held)), Vec::new());
        }
    }
    if std::mem::replace(&mut hovered.0, under_pointer) != under_pointer {
        ui.ctx().request_repaint();
    }
}
