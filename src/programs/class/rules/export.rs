//! Results as CSV and JSON. The headings and keys are released, and are the same in every language.

use serde::Serialize;

use super::board::Board;
use super::code;

/// Without this mark, Excel reads the file in its own code page instead of UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const HEADINGS: [&str; 9] =
    ["name", "matches", "wins", "accuracy", "luck", "stars", "hints", "attempt", "code"];

#[derive(Serialize)]
pub struct Line {
    name: String,
    matches: usize,
    wins: usize,
    accuracy: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    luck: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<usize>,
    hints: bool,
    attempt: usize,
    code: String,
    finished: bool,
}

pub fn lines(board: &Board) -> Vec<Line> {
    let code = code::write(&board.game).unwrap_or_default();
    let rows = board.by_skill().into_iter().map(|row| Line {
        name: row.record.name.clone(),
        matches: row.score.rounds.len(),
        wins: row.score.wins,
        accuracy: row.score.accuracy,
        luck: row.score.luck,
        stars: row.score.stars,
        hints: row.score.was_helped,
        attempt: row.attempt,
        code: code.clone(),
        finished: row.score.is_finished,
    });
    rows.collect()
}

/// A spreadsheet takes `=1+1` for a formula and `3-4` for a date, unless an apostrophe comes first.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.into() } else { format!("'{name}") }
}

/// Where the decimal mark is a comma, spreadsheets expect semicolons between the cells.
pub fn csv(lines: &[Line], decimal_mark: &str) -> Vec<u8> {
    // All but plain numbers is quoted, so that it stays one cell whichever separators are chosen.
    let mut table = csv::WriterBuilder::new()
        .delimiter(if decimal_mark == "," { b';' } else { b',' })
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let decimal = |number: f64| {
        // Adding zero turns -0.0 into 0.0.
        let rounded = (number * 1e4).round() / 1e4 + 0.0;
        format!("{rounded:?}").replace('.', decimal_mark)
    };
    let write = || {
        table.write_record(HEADINGS)?;
        for line in lines {
            table.serialize((
                as_text(&line.name),
                line.matches,
                line.wins,
                line.accuracy.map(decimal),
                line.luck.map(decimal),
                line.stars,
                line.hints,
                line.attempt,
                &line.code,
            ))?;
        }
        table.into_inner().map_err(|why| csv::Error::from(why.into_error()))
    };
    write().expect("a write to memory cannot fail")
}
