//! Balloons on paper: the numbers, and the balloons to cross out.

use crate::common::paper::drawing::Drawing;
use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::paper::host_sheet::{
    HostSheet, draw_rows_of_tiles, high_or_low_turns,
};
use crate::programs::puzzles::hosts::balloons::{HOST, balloons_left};
use crate::programs::puzzles::rules::Board;

pub const SHEET: HostSheet = HostSheet {
    host: &HOST,
    is_for_two: true,
    how: || t!("paper-how-balloons"),
    draw,
    room_to_write: high_or_low_turns,
};

/// The balloons stand beside this many numbers, and under any more.
const MOST_BESIDE: usize = 15;

fn draw(drawing: &mut Drawing, board: Board) {
    let count = board.tiles().count();
    let width = draw_rows_of_tiles(drawing, board);
    let [left, top] = if count <= MOST_BESIDE {
        [count as f32 * width + 3.0, 0.0]
    } else {
        [0.0, drawing.next_top()]
    };
    for balloon in 0..balloons_left(board).unwrap_or(0) {
        let x = left + 3.5 + 8.5 * f32::from(balloon);
        let knot = top + 6.4;
        drawing.circle([x, top + 3.2], 3.2);
        drawing.line(&[[x, knot], [x - 0.7, knot + 0.9], [x + 0.7, knot + 0.9], [x, knot]]);
        drawing.line(&[[x, knot + 0.9], [x + 0.5, knot + 1.7], [x - 0.3, knot + 2.4]]);
    }
}
