//! Fox on paper, for one player: a copy of the burrow for each turn, to shade where it could be.

use crate::common::paper::drawing::{Drawing, Point};
use crate::common::paper::html::Html;
use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::paper::host_sheet::HostSheet;
use crate::programs::puzzles::hosts::burrow::{Cell, Way};
use crate::programs::puzzles::hosts::fox::{Fox, HOST};
use crate::programs::puzzles::rules::{Attempt, Board};

pub const SHEET: HostSheet = HostSheet {
    host: &HOST,
    is_for_two: false,
    how: || t!("paper-how-fox"),
    draw: |drawing, board| draw_burrow(drawing, board, 0.0, 3.8),
    room_to_write,
};

/// From one hole to the next, in radii of a hole.
const STEP: f32 = 3.8;

fn room_to_write(attempt: &Attempt) -> Html {
    let mut copies = Html::default();
    for turn in 1..=attempt.allowed() {
        let is_spare = turn > attempt.target();
        let label = if is_spare { t!("paper-spare") } else { t!("paper-turn", turn) };
        let mut drawing = Drawing::default();
        drawing.text([12.0, 2.6], 3.0, &label);
        draw_burrow(&mut drawing, attempt.board(), 1.5, 2.8);
        drawing.frame_all(24.0);
        copies.append(&drawing.to_html(&label));
    }
    let mut html = Html::default();
    html.nest("div.pictures", &copies);
    html
}

/// Draws it under what is there already, `margin` from the left.
fn draw_burrow(drawing: &mut Drawing, board: Board, margin: f32, radius: f32) {
    let Some(fox) = board.puzzle::<Fox>() else { return };
    let holes = fox.burrow().holes();
    let first_column = holes.iter().map(|hole| hole.column()).min().unwrap_or(0);
    let first_row = holes.first().map_or(0, |hole| hole.row());
    let top = drawing.next_top();
    let offset = |steps: u8| radius * (1.0 + STEP * f32::from(steps));
    let centre = |cell: Cell| {
        [margin + offset(cell.column() - first_column), top + offset(cell.row() - first_row)]
    };
    for (&(first, second), &way) in &fox.burrow().tunnels {
        let [from, to] = if way == Way::Backward { [second, first] } else { [first, second] };
        draw_tunnel(drawing, centre(from), centre(to), way != Way::Both);
    }
    for hole in holes {
        drawing.circle(centre(hole), radius);
        drawing.text(centre(hole), radius * 1.1, &fox.number_of(hole).to_string());
    }
}

fn draw_tunnel(drawing: &mut Drawing, [x, y]: Point, to: Point, is_one_way: bool) {
    let across = (to[0] - x) / STEP;
    let down = (to[1] - y) / STEP;
    // Both are counted in radii, from the centre of the first hole.
    let at = |along: f32, aside: f32| {
        [x + across * along - down * aside, y + down * along + across * aside]
    };
    drawing.line(&[at(1.0, 0.0), at(STEP - 1.0, 0.0)]);
    if is_one_way {
        drawing.line(&[at(1.6, -0.45), at(2.3, 0.0), at(1.6, 0.45)]);
    }
}
