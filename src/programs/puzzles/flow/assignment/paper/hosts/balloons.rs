//! Balloons on paper: the balloons to cross out, over the numbers.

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

fn draw(drawing: &mut Drawing, board: Board) {
    for balloon in 0..balloons_left(board).unwrap_or(0) {
        let x = 5.0 + 11.0 * f32::from(balloon);
        drawing.circle([x, 3.3], 3.3);
        drawing.line(&[[x, 6.6], [x - 0.7, 7.5], [x + 0.7, 7.5], [x, 6.6]]);
        drawing.line(&[[x, 7.5], [x + 0.5, 8.4], [x - 0.3, 9.3]]);
    }
    draw_rows_of_tiles(drawing, board);
}
