//! Fibber on paper: under each number is a ring, for the first answer that is against it.

use crate::common::paper::drawing::{Drawing, TILE_HEIGHT};
use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::paper::host_sheet::{
    HostSheet, draw_line_of_tiles, high_or_low_turns,
};
use crate::programs::puzzles::hosts::fibber::HOST;
use crate::programs::puzzles::rules::Board;

pub const SHEET: HostSheet = HostSheet {
    host: &HOST,
    is_for_two: true,
    how: || t!("paper-how-fibber"),
    draw,
    room_to_write: high_or_low_turns,
};

fn draw(drawing: &mut Drawing, board: Board) {
    let width = draw_line_of_tiles(drawing, board);
    for index in 0..board.tiles().count() {
        drawing.circle([(index as f32 + 0.5) * width - 0.3, TILE_HEIGHT + 2.2], 1.8);
    }
}
