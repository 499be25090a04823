//! A board's results in words, for a terminal or a screen reader.

use crate::common::assignment::Judged;
use crate::common::words::t;
use crate::programs::class::flow::phrases;
use crate::programs::class::rules::board::{Board, Row};
use crate::programs::class::rules::scoring::luck::is_lucky_win;

/// The row's name, told apart from any other of the same.
pub fn name(row: &Row) -> String {
    let name = match row.namesake {
        1 => row.name.clone(),
        number => t!("class-namesake", name = row.name, number),
    };
    if row.attempt == 1 { name } else { t!("class-again", name, attempt = row.attempt) }
}

/// A summary of the class's luck or faultless rounds, which the wins alone would not show.
pub fn finding(board: &Board) -> String {
    let is_faultless = |round: &Judged| !round.was_best.contains(&false);
    let wins = board.count_rounds(|round| round.won);
    if board.rows().iter().any(|row| row.score.stars.is_some()) {
        let clean = board.count_rounds(|round| round.won && is_faultless(round));
        return t!("class-finding-stars", wins, clean);
    }
    let won = t!("class-finding-won", wins, lucky = board.count_rounds(is_lucky_win));
    let unlucky = board.count_rounds(|round| !round.won && is_faultless(round));
    let lost = (unlucky > 0).then(|| t!("class-finding-lost", count = unlucky));
    [won].into_iter().chain(lost).collect::<Vec<_>>().join(" ")
}

/// A line for each result, the most skilful first, and then the finding.
pub fn in_words(board: &Board) -> Vec<String> {
    let line = |row: &Row| {
        let name = phrases::with_remarks(name(row), &row.score);
        t!("labelled", name, value = phrases::score_and_skill(&row.score))
    };
    let finding = (!board.rows().is_empty()).then(|| finding(board));
    board.by_skill().into_iter().map(line).chain(finding).collect()
}
