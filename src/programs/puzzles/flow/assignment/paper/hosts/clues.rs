//! Clues on paper: the numbers, and the cards. Each card has a letter, which is quick to write.

use crate::common::paper::drawing::Drawing;
use crate::common::paper::html::Html;
use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::paper::host_sheet::{HostSheet, draw_tiles, turns};
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::hosts::clues::HOST;
use crate::programs::puzzles::rules::{Attempt, Board};

pub const SHEET: HostSheet =
    HostSheet { host: &HOST, is_for_two: true, how: || t!("paper-how-clues"), draw, room_to_write };

const CARD_STEP: f32 = 23.0;
const CARD_SIZE: [f32; 2] = [21.6, 16.0];

fn draw(drawing: &mut Drawing, board: Board) {
    draw_tiles(drawing, board, 16);
    let top = drawing.next_top();
    for (index, held) in (0..).zip(board.hand()) {
        let left = f32::from(index) * CARD_STEP;
        let middle = left + CARD_SIZE[0] / 2.0;
        drawing.frame([left, top], CARD_SIZE);
        drawing.text([middle, top + 3.2], 4.0, &char::from(b'A' + index).to_string());
        let (card, number) = held.card.kind();
        for (line, words) in t!("puzzle-card-face", card, number).split('|').enumerate() {
            drawing.text([middle, top + 8.6 + 4.2 * line as f32], 3.3, words);
        }
    }
}

/// A partner must know what the cards mean, so one card of each kind is explained.
fn room_to_write(attempt: &Attempt) -> Html {
    let mut kinds = Vec::new();
    let mut meanings = Vec::new();
    for held in attempt.board().hand() {
        let (kind, _) = held.card.kind();
        if !kinds.contains(&kind) {
            kinds.push(kind);
            meanings.push(phrases::meaning(held.card));
        }
    }
    let mut html = Html::default();
    html.text("p.note", &meanings.join(" "));
    html.append(&turns(attempt, vec![t!("paper-card-or-guess"), t!("yes"), t!("no")]));
    html
}
