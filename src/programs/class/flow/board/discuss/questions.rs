//! A board's questions: those of its lesson, or else some that suit any game.

use crate::common::words::t;
use crate::programs::class::flow::ready::{self, Figure};
use crate::programs::class::rules::board::Board;
use crate::programs::class::rules::chart::turn::ChartTurn;
use crate::shell::catalogue::Catalogue;

pub struct Question {
    pub ask: String,
    /// `None` where the chart answers it.
    pub answer: Option<String>,
    pub figure: Figure,
}

impl Question {
    pub fn about(ChartTurn { round, turn }: ChartTurn) -> Self {
        let ask = if turn == 0 { t!("discuss-ask-first") } else { t!("discuss-ask-later") };
        Self { ask, answer: None, figure: Figure::Turn { round, turn } }
    }
}

/// `turns` are those that the class has reached.
pub fn of(board: &Board, turns: &[ChartTurn], catalogue: Catalogue) -> Vec<Question> {
    let lesson = ready::lesson_of(&board.game, catalogue);
    if let Some(lesson) = lesson.filter(|lesson| !lesson.questions.is_empty()) {
        let in_words = |question: &ready::Question| Question {
            ask: (question.ask)(),
            answer: Some((question.answer)()),
            figure: question.figure,
        };
        return lesson.questions.iter().map(in_words).collect();
    }
    let has_stars = board.judges.iter().any(|judge| judge.has_stars());
    // Each puzzle is a new problem, but every match is like the first.
    let is_asked = |&ChartTurn { round, turn }: &ChartTurn| match has_stars {
        true => turn < 2,
        false => round == 0 && turn < 3,
    };
    let ask = t!("discuss-ask-wins", unit = if has_stars { "stars" } else { "wins" });
    let last = Question { ask, answer: None, figure: Figure::WinsAgainstSkill };
    turns.iter().copied().filter(is_asked).map(Question::about).chain([last]).collect()
}
