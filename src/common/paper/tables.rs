//! Tables: of words, and of empty cells for a pupil's guesses.

use super::html::Html;
use crate::common::words::t;

/// A table whose rows each start with their heading. A page break repeats `headings`.
pub fn table(selector: &'static str, headings: &[String], rows: &[Vec<String>]) -> Html {
    let mut head = Html::default();
    for heading in headings {
        head.text("th", heading);
    }
    let mut body = Html::default();
    for row in rows {
        let mut cells = Html::default();
        for (index, cell) in row.iter().enumerate() {
            cells.text(if index == 0 { "th" } else { "td" }, cell);
        }
        body.nest("tr", &cells);
    }
    let mut parts = Html::default();
    parts.nest("thead", Html::default().nest("tr", &head)).nest("tbody", &body);
    let mut html = Html::default();
    html.nest(selector, &parts);
    html
}

/// Room to write a round: a column for each turn.
pub struct Turns {
    /// The heading of each row: the guess, and then what can be said of it.
    pub rows: Vec<String>,
    pub count: usize,
    /// The turns after this many are marked as spare.
    pub target: usize,
    /// Whether a guess needs a wide cell.
    pub is_wide: bool,
}

impl Turns {
    /// The rows for a host who says too high or too low.
    pub fn high_or_low() -> Vec<String> {
        vec![t!("paper-guess"), t!("tile-too-high"), t!("tile-too-low")]
    }

    /// As many tables as the turns need, of about equal length.
    pub fn to_html(&self) -> Html {
        let most_columns = if self.is_wide { 5 } else { 12 };
        let columns = self.count.div_ceil(self.count.div_ceil(most_columns));
        let selector = if self.is_wide { "table.turns.wide" } else { "table.turns" };
        let mut html = Html::default();
        for first in (1..=self.count).step_by(columns) {
            let mut headings = vec![String::new()];
            for turn in (first..=self.count).take(columns) {
                let is_spare = turn > self.target;
                headings.push(if is_spare { t!("paper-spare") } else { turn.to_string() });
            }
            let mut rows = vec![vec![String::new(); headings.len()]; self.rows.len()];
            for (row, heading) in rows.iter_mut().zip(&self.rows) {
                row[0].clone_from(heading);
            }
            html.append(&table(selector, &headings, &rows));
        }
        html
    }
}
