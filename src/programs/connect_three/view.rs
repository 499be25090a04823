//! Connect Three on the stage: the flow's boxes get a shape, and their marks draw themselves.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Id, Pos2, Rect, Sense, Ui, Vec2, vec2};

use super::flow::{BoardBox, ChooseBox, ConnectState, SCREEN, Table};
use super::rules::{Board, Ending, Side};
use crate::window::dialog::bodies::DrawBodies;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::schedule::StageSystems;
use crate::window::stage::{Caption, Clock, Cue, Depth, Eased, Shape};
use crate::window::style::layout::{Layout, Place, place_cards};
use crate::window::style::palette::Palette;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const LARGEST_BOARD: f32 = 440.0;
const MIDDLE_BOX: usize = 4;
const STROKE_SECONDS: f32 = 0.14;

pub fn plugin(app: &mut App) {
    app.draw_body(|ui, view, _: &Board| {
        take_presses(ui, view);
        standard::draw(ui, view, Extras::NONE);
    });
    for state in [ConnectState::Moving, ConnectState::Over] {
        place_cards(app, Place::WithBoard, state);
    }
    app.add_observer(dress_box).add_systems(OnEnter(SCREEN), spawn_lit_line);
    app.add_systems(
        Update,
        (place_pieces, stand_host_by_board).run_if(in_state(SCREEN)).in_set(StageSystems::Direct),
    );
}

/// Each has the place of its box.
#[derive(Component, Clone, Copy)]
enum Piece {
    Box(usize),
    /// One of the two strokes of an X, by its slant.
    Stroke(usize, f32),
    Ring(usize),
    LitLine,
}

fn piece(piece: Piece, depth: f32, seconds: f32) -> impl Bundle {
    let eased = Eased::fading(Shape::default()).taking(seconds);
    (piece, Shape::default(), eased, Caption::default(), Depth(depth), DespawnOnExit(SCREEN))
}

fn dress_box(added: On<Add, BoardBox>, boxes: Query<&BoardBox>, mut commands: Commands) -> Result {
    let place = boxes.get(added.entity)?.place;
    commands.entity(added.entity).insert(piece(Piece::Box(place), 1.0, 0.22));
    commands.spawn(piece(Piece::Ring(place), 3.0, STROKE_SECONDS * 2.0));
    for slant in [-1.0, 1.0] {
        commands.spawn(piece(Piece::Stroke(place, slant), 3.0, STROKE_SECONDS));
    }
    Ok(())
}

fn spawn_lit_line(mut commands: Commands) {
    commands.spawn(piece(Piece::LitLine, 2.0, 0.3));
}

fn board_area(layout: &Layout) -> Rect {
    let side = (layout.stage.size().min_elem() - 24.0).clamp(0.0, LARGEST_BOARD);
    Rect::from_center_size(layout.stage.center(), Vec2::splat(side))
}

fn box_area(board: Rect, place: usize) -> Rect {
    let step = board.width() / 3.0;
    let cell = vec2((place % 3) as f32, (place / 3) as f32);
    Rect::from_min_size(board.min + cell * step, Vec2::splat(step)).shrink(step * 0.045)
}

/// Makes each box a button. The arrows move between them as between any buttons.
fn take_presses(ui: &Ui, view: &mut View) {
    // By place, not by dialog, so that the focus stays on its box from move to move.
    let id = |place: usize| Id::new(("box", place));
    for choice in &view.dialog.choices {
        let Some(&ChooseBox(place)) = choice.answer.get() else { continue };
        let area = box_area(board_area(view.layout), place);
        let response = widgets::pressable(ui, area, id(place), &choice.label, Sense::click());
        widgets::focus_ring(ui, &response, 16.0, Theme::of(ui).colours.amber.face);
        if response.clicked() {
            view.chosen = Some(choice.answer.clone());
        }
        if place == MIDDLE_BOX && ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
            ui.ctx().request_repaint();
        }
    }
}

fn place_pieces(
    mut clock: Clock,
    layout: Res<Layout>,
    theme: Res<Theme>,
    table: Res<Table>,
    state: Res<State<ConnectState>>,
    mut pieces: Query<(&Piece, &mut Eased<Shape>, &mut Caption)>,
    mut last_area: Local<Option<Rect>>,
) {
    let area = state.shows_board().then(|| board_area(&layout));
    let has_moved = std::mem::replace(&mut *last_area, area) != area;
    for (&piece, mut eased, mut caption) in &mut pieces {
        let Some(area) = area else {
            eased.put(Shape::default());
            continue;
        };
        let (undrawn, drawn) = piece.shapes(area, table.board, theme.colours);
        match drawn {
            Some(shape) if !has_moved => {
                if !eased.goal().is_visible() {
                    eased.put(undrawn);
                }
                eased.send_after(piece.delay(&table), shape, &mut clock);
            }
            _ => eased.put(drawn.unwrap_or(undrawn)),
        }
        caption.set_if_neq(match piece {
            Piece::Box(place) if table.board.mark(place).is_none() => {
                Caption::new(place + 1, (area.width() * 0.06).max(16.0), theme.colours.quiet_ink)
            }
            _ => Caption::default(),
        });
    }
}

impl Piece {
    /// The host's mark is drawn after the player's, and the line after both.
    fn delay(self, table: &Table) -> f32 {
        let turn = |place| if table.reply == Some(place) { 2.0 } else { 0.0 };
        let strokes = match self {
            Self::Stroke(place, slant) => turn(place) + slant.max(0.0),
            Self::Ring(place) => turn(place),
            _ if table.board.ending().is_none() => 0.0,
            Self::Box(_) | Self::LitLine => 1.0 + table.reply.map_or(0.0, turn),
        };
        strokes * STROKE_SECONDS
    }

    /// What it grows from, and what it is now, unless it is not there.
    fn shapes(self, area: Rect, board: Board, colours: &Palette) -> (Shape, Option<Shape>) {
        let line = match board.ending() {
            Some(Ending::Win(_, line)) => Some(line),
            _ => None,
        };
        let is_lit = |place| line.is_some_and(|line| line.contains(&place));
        let ink = |place, usual| if is_lit(place) { colours.ink } else { usual };
        let centre = |place| box_area(area, place).center();
        let unit = area.width() / 30.0;
        let stroke = |from: Pos2, to: Pos2, width: f32, colour: Color32| {
            let size = vec2(from.distance(to) + width, width);
            let whole = Shape {
                turn: (to - from).angle(),
                ..Shape::pill(from.lerp(to, 0.5), size, colour)
            };
            (Shape { centre: from, size: Vec2::ZERO, ..whole }, whole)
        };
        match self {
            Self::Box(place) => {
                let paint = if is_lit(place) { colours.right } else { colours.card };
                let tile = Shape::tile(box_area(area, place), paint);
                (tile, Some(tile))
            }
            Self::Stroke(place, slant) => {
                let reach = Vec2::angled(FRAC_PI_4 * (2.0 + slant)) * unit * 2.9;
                let colour = ink(place, colours.too_high.text);
                let (dot, whole) =
                    stroke(centre(place) - reach, centre(place) + reach, unit, colour);
                (dot, (board.mark(place) == Some(Side::X)).then_some(whole))
            }
            Self::Ring(place) => {
                let disc = Shape::disc(centre(place), unit * 5.6, ink(place, colours.too_low.text));
                let ring = Shape { outline: unit, ..disc };
                let unopened = Shape { opening: 1.0, fill: Color32::TRANSPARENT, ..ring };
                (unopened, (board.mark(place) == Some(Side::O)).then_some(ring))
            }
            Self::LitLine => line.map_or((Shape::default(), None), |[first, _, last]| {
                let (dot, whole) =
                    stroke(centre(first), centre(last), unit * 1.6, colours.amber.face);
                (dot, Some(whole))
            }),
        }
    }
}

fn stand_host_by_board(layout: Res<Layout>, state: Res<State<ConnectState>>, mut cue: ResMut<Cue>) {
    if state.shows_board() {
        let board = board_area(&layout);
        let beside =
            Rect::from_min_size(board.left_bottom() - vec2(170.0, 124.0), vec2(110.0, 124.0));
        let above = Rect::from_min_size(board.center_top() - vec2(40.0, 96.0), vec2(80.0, 88.0));
        cue.spot =
            [beside, above].into_iter().find(|spot| layout.stage.shrink(8.0).contains_rect(*spot));
    }
}
