//! Takes presses on the stage. The first press on a tile or a card picks it, and the second plays it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Event, Id, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2, pos2};

use super::strip;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::Act;
use crate::programs::puzzles::flow::running::{News, RunningPuzzle};
use crate::programs::puzzles::flow::screens::prompt::TurnBody;
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::rules::Move;
use crate::programs::puzzles::view::overlay::{Hotspot, Overlay, Press};
use crate::programs::puzzles::view::plan::Plan;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{AnyAnswer, Dialog, Reply};
use crate::window::canvas::Canvas;
use crate::window::dialog::draft::Drafts;
use crate::window::dialog::form;
use crate::window::dialog::view::field_id;
use crate::window::schedule::Pass;
use crate::window::style::theme::Theme;
use crate::window::widgets;

/// Neither a tile nor the number line is a stop for Tab, since their numbers can be typed.
const PRESS_OR_SLIDE: Sense = Sense::CLICK.union(Sense::DRAG);
/// The side of the enlarged tile, and how far above the finger it floats.
const LOUPE: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>();
    app.add_systems(
        EguiPrimaryContextPass,
        (take_presses.in_set(Pass::Stage), paint_loupe.after(Pass::Dialog))
            .run_if(in_state(PuzzleState::Playing)),
    );
}

#[derive(Resource, Default, Clone, Copy, PartialEq)]
struct Pointer {
    /// The move under the mouse, or the card that has the focus.
    hovered: Option<Move>,
    /// The number that a finger is on. Lifting the finger picks it.
    held: Option<i64>,
    /// Where the finger is, if what it is on is too small to be seen under it.
    loupe: Option<Pos2>,
}

/// Finds the move that the player is considering.
#[derive(SystemParam)]
pub struct Pointing<'w> {
    dialogs: Res<'w, Dialogs>,
    drafts: ResMut<'w, Drafts>,
    pointer: Res<'w, Pointer>,
}

impl Pointing<'_> {
    /// The text in the prompt's field. `None` unless the prompt is on top.
    pub fn typed(&mut self) -> Option<String> {
        self.drafts.of(turn_dialog(&self.dialogs)?).values.first().cloned()
    }

    /// The move that is held, typed, picked up, hinted at or hovered over, in that order.
    pub fn pointed(&mut self, puzzle: &RunningPuzzle) -> Option<Move> {
        let typed = puzzle.attempt.board().read_guess(&self.typed()?).ok();
        let told = match &puzzle.news {
            News::Card(held) => Some(held.ask),
            News::Hint(hint) => Some(hint.best).filter(|best| best.guess().is_none()),
            _ => None,
        };
        self.pointer.held.map(Move::Guess).or(typed).or(told).or(self.pointer.hovered)
    }
}

fn turn_dialog(dialogs: &Dialogs) -> Option<&Dialog> {
    dialogs.top().filter(|top| top.body_as::<TurnBody>().is_some())
}

fn take_presses(
    mut canvas: Canvas,
    dialogs: Res<Dialogs>,
    plan: Res<Plan>,
    overlay: Res<Overlay>,
    puzzle: Res<RunningPuzzle>,
    mut drafts: ResMut<Drafts>,
    mut pointer: ResMut<Pointer>,
    mut replies: MessageWriter<Reply>,
) {
    let before = std::mem::take(&mut *pointer);
    let Some(dialog) = turn_dialog(&dialogs) else { return };
    let Some(typed) = drafts.of(dialog).values.first_mut() else { return };
    let ui = canvas.ui("moves");
    let board = puzzle.attempt.board();
    strip::set_hand_is_off_stage(&ui, plan.panel.is_none() && board.hand().next().is_some());
    let mut pressed = None;
    for (index, hotspot) in overlay.hotspots.iter().enumerate() {
        pressed = sense_hotspot(&ui, index, hotspot, &overlay.hotspots, &mut pointer).or(pressed);
    }
    if let Some(line) = plan.line.filter(|line| line.is_pressable) {
        let name = t!("number-line");
        let response = widgets::pressable(&ui, line.area, Id::new(&name), &name, PRESS_OR_SLIDE);
        if let Some(finger) = response.interact_pointer_pos() {
            // The line only picks: a finger cannot be sure of its number.
            pressed = follow(&response, finger, line.number_at(finger.x), true, &mut pointer)
                .map(|number| Press::Fill(number.to_string()))
                .or(pressed);
        }
    }
    if *pointer != before {
        ui.ctx().request_repaint();
    }

    let Some(press) = pressed else { return };
    // An Enter that comes with typing is for the field, though the focus has yet to move there.
    let is_typing = |event: &Event| matches!(event, Event::Text(text) if text != " ");
    if ui.input(|input| input.events.iter().any(is_typing)) {
        return;
    }
    let mut reply = |answer, typed: &str| {
        replies.write(dialog.reply(answer, vec![typed.into()]));
        ui.ctx().request_repaint();
    };
    let act = match press {
        Press::Move(guess @ Move::Guess(_)) if board.read_guess(typed) == Ok(guess) => Act::Guess,
        Press::Move(Move::Guess(number)) => {
            return form::fill(&ui, field_id(dialog, 0), typed, number.to_string());
        }
        Press::Move(ask @ Move::Ask(place)) => match puzzle.news {
            News::Card(held) if held.ask == ask && typed.is_empty() => Act::Ask(place.to_string()),
            _ => Act::Explain(place.to_string()),
        },
        Press::Fill(text) => return form::fill(&ui, field_id(dialog, 0), typed, text),
        Press::Submit => Act::Guess,
        Press::Mark(marking) => return reply(AnyAnswer::new(marking), typed),
    };
    reply(AnyAnswer::new(act), typed);
}

/// Makes a hotspot a button, and returns what was pressed. A finger that slides off a tile picks
/// the one that it ends on.
fn sense_hotspot(
    ui: &Ui,
    index: usize,
    hotspot: &Hotspot,
    all: &[Hotspot],
    pointer: &mut Pointer,
) -> Option<Press> {
    let (id, sense) = match hotspot.press {
        Press::Move(Move::Guess(number)) => (Id::new(("tile", number)), PRESS_OR_SLIDE),
        Press::Move(Move::Ask(place)) => (Id::new(("card", place)), Sense::click()),
        Press::Fill(_) | Press::Submit => (Id::new(("hotspot", index)), Sense::click()),
        Press::Mark(marking) => (Id::new(marking), Sense::click()),
    };
    let response = widgets::pressable(ui, hotspot.area, id, &hotspot.name, sense);
    widgets::focus_ring(ui, &response, 10.0, Theme::of(ui).colours.card.face);
    if let Press::Move(next) = hotspot.press
        && (response.has_focus() || response.hovered() && pointer.hovered.is_none())
    {
        pointer.hovered = Some(next);
    }
    if let Press::Move(Move::Guess(own)) = hotspot.press
        && let Some(finger) = response.interact_pointer_pos()
        && !response.clicked()
    {
        let number = nearest_guess(all, finger)?;
        let is_small = hotspot.area.size().min_elem() < Theme::TARGET - 0.5;
        let picked = follow(&response, finger, number, is_small, pointer)?;
        return Some(if picked == own {
            hotspot.press.clone()
        } else {
            Press::Fill(picked.to_string())
        });
    }
    response.clicked().then(|| hotspot.press.clone())
}

/// The number whose hotspot has the nearest centre. `None` once the finger has slid well away.
fn nearest_guess(hotspots: &[Hotspot], finger: Pos2) -> Option<i64> {
    let guesses = hotspots.iter().filter_map(|hotspot| match hotspot.press {
        Press::Move(Move::Guess(number)) => Some((number, hotspot.area)),
        _ => None,
    });
    let distance = |area: &Rect| area.center().distance(finger);
    let (number, area) = guesses.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))?;
    (area.distance_to_pos(finger) < Theme::TARGET / 2.0).then_some(number)
}

/// Follows a finger that is on `number`, and returns that number when the finger lifts.
fn follow(
    response: &Response,
    finger: Pos2,
    number: i64,
    is_small: bool,
    pointer: &mut Pointer,
) -> Option<i64> {
    if response.clicked() || response.drag_stopped() {
        return Some(number);
    }
    pointer.held = Some(number);
    pointer.loupe = is_small.then_some(finger);
    None
}

/// Shows the held number on a large tile, clear of the finger.
fn paint_loupe(mut canvas: Canvas, pointer: Res<Pointer>) {
    let Some((number, finger)) = pointer.held.zip(pointer.loupe) else { return };
    let ui = canvas.ui("loupe");
    let theme = Theme::of(&ui);
    let colours = theme.colours;
    let side = theme.scaled(LOUPE);
    let centre = pos2(finger.x, finger.y - LOUPE / 2.0 - side / 2.0);
    let centre = ui.max_rect().shrink(side / 2.0).clamp(centre);
    let tile = Rect::from_center_size(centre, Vec2::splat(side));
    let edge = (4.0, colours.amber.face);
    ui.painter().rect(tile, Theme::CORNER, colours.card.face, edge, StrokeKind::Inside);
    ui.painter().text(centre, Align2::CENTER_CENTER, number, theme.display(28.0), colours.ink);
}
