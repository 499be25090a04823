//! What a host must say about its puzzles on paper, and the parts that several share.

use crate::common::paper::drawing::Drawing;
use crate::common::paper::html::Html;
use crate::common::paper::tables::Turns;
use crate::common::words::{Text, t};
use crate::programs::puzzles::flow::words::{facts, phrases};
use crate::programs::puzzles::rules::{Attempt, Board, Fit, Host, Unit};

pub struct HostSheet {
    pub host: &'static Host,
    /// Whether a partner must play the host.
    pub is_for_two: bool,
    /// What to do with a pencil.
    pub how: Text,
    /// Draws the puzzle as it starts.
    pub draw: fn(&mut Drawing, Board),
    pub room_to_write: fn(&Attempt) -> Html,
}

impl HostSheet {
    pub fn picture(&self, board: Board) -> Html {
        let mut drawing = Drawing::default();
        (self.draw)(&mut drawing, board);
        let mut words = vec![phrases::request(board)];
        words.extend(facts::lines(board));
        drawing.to_html(&words.join(" "))
    }
}

/// The puzzle's title and its target.
pub fn heading(number: usize, attempt: &Attempt) -> Html {
    let title = t!("paper-numbered", number, title = phrases::level(attempt.level()));
    let mut parts = Html::default();
    parts.text("h2", &title).text("span.strong", &phrases::target(attempt));
    let mut html = Html::default();
    html.nest("div.heading", &parts);
    html
}

/// Draws the numbers in rows of `columns`. Like the next two, it returns the width of a tile.
pub fn draw_tiles(drawing: &mut Drawing, board: Board, columns: usize) -> f32 {
    let ruled_out = board.tiles().filter(|&(_, fit)| fit == Fit::RuledOut);
    let ruled_out: Vec<_> = ruled_out.map(|(number, _)| number).collect();
    drawing.tiles(board.secrets().range(), columns, &ruled_out)
}

pub fn draw_rows_of_tiles(drawing: &mut Drawing, board: Board) -> f32 {
    draw_tiles(drawing, board, 20)
}

pub fn draw_line_of_tiles(drawing: &mut Drawing, board: Board) -> f32 {
    draw_tiles(drawing, board, board.tiles().count())
}

/// A table with these rows, and a column for each turn that could be needed.
pub fn turns(attempt: &Attempt, rows: Vec<String>) -> Html {
    let numbers = attempt.board().tiles().count();
    let turns = match attempt.unit() {
        Unit::Guesses => {
            Turns { rows, count: attempt.allowed(), target: attempt.target(), is_wide: false }
        }
        Unit::Coins => Turns { rows, count: numbers, target: numbers, is_wide: false },
    };
    turns.to_html()
}

pub fn high_or_low_turns(attempt: &Attempt) -> Html {
    turns(attempt, Turns::high_or_low())
}
