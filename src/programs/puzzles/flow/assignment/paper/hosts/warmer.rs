//! Warmer on paper: the numbers in one line, so that distances can be seen.

use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::paper::host_sheet::{
    HostSheet, draw_line_of_tiles, turns,
};
use crate::programs::puzzles::hosts::warmer::HOST;

pub const SHEET: HostSheet = HostSheet {
    host: &HOST,
    is_for_two: true,
    how: || t!("paper-how-warmer"),
    draw: |drawing, board| _ = draw_line_of_tiles(drawing, board),
    room_to_write: |attempt| {
        let rows = vec![
            t!("paper-guess"),
            t!("puzzle-if-warmer"),
            t!("puzzle-if-colder"),
            t!("puzzle-if-just-as-far"),
        ];
        turns(attempt, rows)
    },
};
