//! Digits on paper: the digits that each place could hold, and the rows that are given.

use crate::common::paper::drawing::{Drawing, TILE_HEIGHT};
use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::paper::host_sheet::{HostSheet, turns};
use crate::programs::puzzles::hosts::digits::HOST;
use crate::programs::puzzles::rules::{Board, Fact};

pub const SHEET: HostSheet = HostSheet {
    host: &HOST,
    is_for_two: true,
    how: || t!("paper-how-digits"),
    draw,
    room_to_write: |attempt| {
        let rows =
            vec![t!("paper-guess"), t!("puzzle-key-in-place"), t!("puzzle-key-out-of-place")];
        turns(attempt, rows)
    },
};

const TILE_WIDTH: f32 = 8.0;
const NOTES_LEFT: f32 = 12.0;
const ROWS_LEFT: f32 = 94.0;
const LABEL_SIZE: f32 = 3.3;

fn draw(drawing: &mut Drawing, board: Board) {
    let Some(shape) = board.secrets().code_shape() else { return };
    for place in 1..=shape.length {
        let top = f32::from(place - 1) * TILE_HEIGHT;
        drawing.text([5.0, top + TILE_HEIGHT / 2.0], LABEL_SIZE, &t!("digits-ordinal", place));
        draw_row(drawing, [NOTES_LEFT, top], &shape.digits.clone().collect::<Vec<_>>());
    }
    for (row, fact) in board.facts().iter().enumerate() {
        let &Fact::Given { code, in_place, out_of_place } = fact else { continue };
        let top = row as f32 * TILE_HEIGHT;
        let digits: Vec<_> = code.to_string().bytes().map(|digit| digit - b'0').collect();
        draw_row(drawing, [ROWS_LEFT, top], &digits);
        let right = ROWS_LEFT + digits.len() as f32 * TILE_WIDTH;
        let answer = t!("digits-row", in_place, out_of_place);
        drawing.text([right + 24.0, top + TILE_HEIGHT / 2.0], LABEL_SIZE, &answer);
        drawing.reach([right + 48.0, top]);
    }
}

fn draw_row(drawing: &mut Drawing, [left, top]: [f32; 2], digits: &[u8]) {
    for (index, &digit) in digits.iter().enumerate() {
        drawing.tile([left + index as f32 * TILE_WIDTH, top], TILE_WIDTH, digit.into());
    }
}
