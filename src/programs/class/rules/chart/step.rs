//! Where a discussion stands. Each question takes two steps: it is asked, and then it is answered.

use super::turn::ChartTurn;
use crate::programs::class::rules::board::Board;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Step {
    pub question: usize,
    /// The turn that is shown in place of the question, while the teacher looks through them all.
    pub detour: Option<ChartTurn>,
    pub is_revealed: bool,
}

/// Every turn that somebody has reached, and the first of each round even if nobody has.
pub fn turns(board: &Board) -> Vec<ChartTurn> {
    let of_round = |round: usize| {
        let played = board.rows().iter().filter_map(|row| row.score.moves.get(round));
        let longest = played.map(Vec::len).max().unwrap_or(0);
        (0..longest.max(1)).map(move |turn| ChartTurn { round, turn })
    };
    (0..board.judges.len()).flat_map(of_round).collect()
}

impl Step {
    /// The same step, or the nearest if results have gone that it was about.
    pub fn within(self, questions: usize, turns: &[ChartTurn]) -> Self {
        let known = |turn| if turns.contains(&turn) { turn } else { ChartTurn { turn: 0, ..turn } };
        let question = self.question.min(questions.saturating_sub(1));
        Self { question, detour: self.detour.map(known), ..self }
    }

    pub fn next(self, questions: usize, turns: &[ChartTurn]) -> Option<Self> {
        match self.is_revealed {
            false => Some(Self { is_revealed: true, ..self }),
            true => Some(Self { is_revealed: false, ..self.moved(1, questions, turns)? }),
        }
    }

    pub fn previous(self, questions: usize, turns: &[ChartTurn]) -> Option<Self> {
        match self.is_revealed {
            true => Some(Self { is_revealed: false, ..self }),
            false => Some(Self { is_revealed: true, ..self.moved(-1, questions, turns)? }),
        }
    }

    fn moved(self, by: isize, questions: usize, turns: &[ChartTurn]) -> Option<Self> {
        let Some(shown) = self.detour else {
            let question = self.question.checked_add_signed(by)?;
            return (question < questions).then_some(Self { question, ..self });
        };
        let index = turns.iter().position(|turn| *turn == shown)?.checked_add_signed(by)?;
        Some(Self { detour: Some(*turns.get(index)?), ..self })
    }
}

#[cfg(test)]
mod tests {
    use std::iter::successors;

    use super::*;

    #[test]
    fn going_back_retraces_every_step() {
        let turns = [(0, 0), (0, 1), (1, 0)].map(|(round, turn)| ChartTurn { round, turn });
        for (detour, steps) in [(None, 4), (Some(turns[0]), 6)] {
            let first = Step { detour, ..Step::default() };
            let mut there: Vec<_> = successors(Some(first), |step| step.next(2, &turns)).collect();
            let back: Vec<_> =
                successors(there.last().copied(), |step| step.previous(2, &turns)).collect();
            there.reverse();
            assert_eq!(there.len(), steps);
            assert_eq!(there, back);
        }
    }

    #[test]
    fn a_turn_that_has_gone_gives_way_to_its_rounds_first() {
        let first = ChartTurn { round: 1, turn: 0 };
        let step =
            Step { question: 7, detour: Some(ChartTurn { round: 1, turn: 4 }), is_revealed: true };
        assert_eq!(step.within(3, &[first]), Step { question: 2, detour: Some(first), ..step });
    }
}
