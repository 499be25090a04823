//! Echo on paper: the numbers, and a table in which each tick comes a turn late.

use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::paper::host_sheet::{
    HostSheet, draw_rows_of_tiles, high_or_low_turns,
};
use crate::programs::puzzles::hosts::echo::HOST;

pub const SHEET: HostSheet = HostSheet {
    host: &HOST,
    is_for_two: true,
    how: || t!("paper-how-echo"),
    draw: |drawing, board| _ = draw_rows_of_tiles(drawing, board),
    room_to_write: high_or_low_turns,
};
