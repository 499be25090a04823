//! Results as CSV and JSON. The headings and keys are released, and are the same in every language.

use serde::Serialize;

use super::board::Board;
use super::formats::code;
use super::spreadsheet::{self, as_text, whole};

const HEADINGS: [&str; 11] = [
    "name", "matches", "wins", "accuracy", "luck", "stars", "hints", "attempt", "code", "skill",
    "finished",
];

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
    skill: Option<i32>,
    finished: bool,
}

pub fn lines(board: &Board) -> Vec<Line> {
    let code = code::write(&board.game).unwrap_or_default();
    let rows = board.by_skill().into_iter().map(|row| Line {
        name: row.name.clone(),
        matches: row.score.rounds.len(),
        wins: row.score.wins,
        accuracy: row.score.accuracy,
        luck: row.score.luck,
        stars: row.score.stars,
        hints: row.score.was_helped,
        attempt: row.attempt,
        code: code.clone(),
        skill: row.score.skill.percent(),
        finished: row.score.is_finished,
    });
    rows.collect()
}

pub fn csv(lines: &[Line], decimal_mark: &str) -> Vec<u8> {
    let decimal = |number: f64| {
        // Adding zero turns -0.0 into 0.0.
        let rounded = (number * 1e4).round() / 1e4 + 0.0;
        format!("{rounded:?}").replace('.', decimal_mark)
    };
    let cells = |line: &Line| {
        vec![
            as_text(&line.name),
            line.matches.to_string(),
            line.wins.to_string(),
            line.accuracy.map(decimal).unwrap_or_default(),
            line.luck.map(decimal).unwrap_or_default(),
            whole(line.stars),
            line.hints.to_string(),
            line.attempt.to_string(),
            line.code.clone(),
            whole(line.skill),
            line.finished.to_string(),
        ]
    };
    let mut rows = vec![HEADINGS.map(String::from).into()];
    rows.extend(lines.iter().map(cells));
    spreadsheet::csv(&rows, decimal_mark)
}
