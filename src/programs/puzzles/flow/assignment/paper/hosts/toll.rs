//! Toll on paper: a coin with its price under each number.

use crate::common::paper::drawing::{Drawing, TILE_HEIGHT};
use crate::common::paper::tables::Turns;
use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::paper::host_sheet::{
    HostSheet, draw_line_of_tiles, turns,
};
use crate::programs::puzzles::hosts::toll::{HOST, Toll};
use crate::programs::puzzles::rules::Board;

pub const SHEET: HostSheet = HostSheet {
    host: &HOST,
    is_for_two: true,
    how: || t!("paper-how-toll"),
    draw,
    room_to_write: |attempt| {
        let mut rows = Turns::high_or_low();
        rows.push(t!("paper-coins"));
        turns(attempt, rows)
    },
};

fn draw(drawing: &mut Drawing, board: Board) {
    let Some(toll) = board.puzzle::<Toll>() else { return };
    let width = draw_line_of_tiles(drawing, board);
    for (index, price) in toll.prices().iter().enumerate() {
        let centre = [(index as f32 + 0.5) * width - 0.3, TILE_HEIGHT + 4.6];
        drawing.circle(centre, 4.0);
        drawing.circle(centre, 3.3);
        drawing.text(centre, 3.6, &price.to_string());
    }
}
