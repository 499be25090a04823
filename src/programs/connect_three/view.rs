//! Connect Three's board on the stage. Each mark is animated as if it were drawn by hand.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Id, Pos2, Rect, Sense, Ui, Vec2, vec2};

use super::flow::{ChooseBox, ConnectState, SCREEN, Table};
use super::rules::{BOXES, Board, Ending, Side};
use crate::window::dialog::bodies::DrawBodies;
use crate::window::dialog::standard;
use crate::window::dialog::standard::Extras;
use crate::window::dialog::view::View;
use crate::window::schedule::StageSystems;
use crate::window::stage::{Caption, Grid, Host, ProgramScene, Shape, add_stage};
use crate::window::style::layout::{Layout, Place, place_cards};
use crate::window::style::palette::Palette;
use crate::window::style::theme::Theme;
use crate::window::widgets;

const LARGEST_BOARD: f32 = 440.0;
const BOARD_MARGIN: f32 = 12.0;
/// The gap between boxes, and the size of a box's number, as shares of the board's width.
const GAP_SHARE: f32 = 0.03;
const BOX_NUMBER_SHARE: f32 = 0.06;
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
    add_stage(app, SCREEN);
    app.add_systems(
        Update,
        (draw_board, place_host).run_if(in_state(SCREEN)).in_set(StageSystems::Direct),
    );
}

/// One shape of the board. The `usize` is the index of the box that it belongs to.
#[derive(Clone, Copy)]
enum Piece {
    Box(usize),
    /// One of the two strokes of an X. It slants one way for −1, and the other way for 1.
    Stroke(usize, f32),
    Ring(usize),
    WinningLine,
}

/// From the back to the front.
fn all_pieces() -> impl Iterator<Item = Piece> {
    let marks = (0..BOXES).flat_map(|place| {
        [Piece::Ring(place), Piece::Stroke(place, -1.0), Piece::Stroke(place, 1.0)]
    });
    (0..BOXES).map(Piece::Box).chain([Piece::WinningLine]).chain(marks)
}

fn board_area(layout: &Layout) -> Rect {
    let side = (layout.stage.size().min_elem() - BOARD_MARGIN * 2.0).clamp(0.0, LARGEST_BOARD);
    Rect::from_center_size(layout.stage.center(), Vec2::splat(side))
}

fn box_area(board: Rect, place: usize) -> Rect {
    let gap = board.width() * GAP_SHARE;
    Grid::square(board.shrink(gap / 2.0), 3, gap).cell_area(place)
}

/// Makes each box a button. The arrows move between them as between any buttons.
fn take_presses(ui: &Ui, view: &mut View) {
    // The id leaves out the dialog's, so that the focus stays on its box from move to move.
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

fn draw_board(
    layout: Res<Layout>,
    theme: Res<Theme>,
    table: Res<Table>,
    state: Res<State<ConnectState>>,
    mut scene: ProgramScene,
    mut last_area: Local<Option<Rect>>,
) {
    let area = state.shows_board().then(|| board_area(&layout));
    let has_moved = std::mem::replace(&mut *last_area, area) != area;
    let Some(area) = area else { return };
    for (index, piece) in all_pieces().enumerate() {
        let (start, Some(shape)) = piece.shapes(area, table.board, theme.colours) else { continue };
        let item = scene.add(Id::new(index), shape);
        item.grow_from(start).delay(piece.delay(&table)).seconds(piece.seconds());
        if has_moved {
            item.instant();
        }
        if let Piece::Box(place) = piece
            && table.board.mark(place).is_none()
        {
            let size = (area.width() * BOX_NUMBER_SHARE).max(Theme::SMALLEST_TEXT);
            item.caption(Caption::new(place + 1, size, theme.colours.quiet_ink));
        }
    }
}

impl Piece {
    /// How long it takes to appear, or to change colour.
    fn seconds(self) -> f32 {
        match self {
            Self::Box(_) => 0.22,
            Self::Stroke(..) => STROKE_SECONDS,
            Self::Ring(_) => STROKE_SECONDS * 2.0,
            Self::WinningLine => 0.3,
        }
    }

    /// Seconds to wait: the player's mark is drawn first, then the host's, then the winning line.
    fn delay(self, table: &Table) -> f32 {
        let turn = |place| if table.reply == Some(place) { 2.0 } else { 0.0 };
        let strokes = match self {
            Self::Stroke(place, slant) => turn(place) + slant.max(0.0),
            Self::Ring(place) => turn(place),
            _ if table.board.ending().is_none() => 0.0,
            Self::Box(_) | Self::WinningLine => 1.0 + table.reply.map_or(0.0, turn),
        };
        strokes * STROKE_SECONDS
    }

    /// The shape that the piece grows from, and its full shape if it is on the board.
    fn shapes(self, area: Rect, board: Board, colours: &Palette) -> (Shape, Option<Shape>) {
        let line = match board.ending() {
            Some(Ending::Win(_, line)) => Some(line),
            _ => None,
        };
        let is_in_winning_line = |place| line.is_some_and(|line| line.contains(&place));
        let ink = |place, usual| if is_in_winning_line(place) { colours.ink } else { usual };
        let centre = |place| box_area(area, place).center();
        let unit = area.width() / 30.0;
        let stroke = |from: Pos2, to: Pos2, width: f32, colour: Color32| {
            let size = vec2(from.distance(to) + width, width);
            let whole = Shape {
                rotation: (to - from).angle(),
                ..Shape::pill(from.lerp(to, 0.5), size, colour)
            };
            (Shape { centre: from, size: Vec2::ZERO, ..whole }, whole)
        };
        match self {
            Self::Box(place) => {
                let paint = if is_in_winning_line(place) { colours.right } else { colours.card };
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
            Self::WinningLine => line.map_or((Shape::default(), None), |[first, _, last]| {
                let (dot, whole) =
                    stroke(centre(first), centre(last), unit * 1.6, colours.amber.face);
                (dot, Some(whole))
            }),
        }
    }
}

fn place_host(layout: Res<Layout>, state: Res<State<ConnectState>>, mut host: ResMut<Host>) {
    if state.shows_board() {
        let board = board_area(&layout);
        let beside =
            Rect::from_min_size(board.left_bottom() - vec2(170.0, 124.0), vec2(110.0, 124.0));
        let above = Rect::from_min_size(board.center_top() - vec2(40.0, 96.0), vec2(80.0, 88.0));
        host.spot =
            [beside, above].into_iter().find(|spot| layout.stage.shrink(8.0).contains_rect(*spot));
    }
}
