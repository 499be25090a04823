//! Where a class guessed at one step of one round. Its size does not grow with the class.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::board::Board;
use crate::common::assignment::Judged;

const MOST_COLUMNS: i64 = 50;
const MOST_FAVOURITES: usize = 5;

/// The round and the turn that a chart shows, both counted from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ChartTurn {
    pub round: usize,
    pub turn: usize,
}

pub struct Chart {
    /// The columns, along the number line. Without one, the commonest moves, the commonest first.
    pub columns: Vec<Column>,
    pub number_line: Option<RangeInclusive<i64>>,
    /// The best moves, if they were the same for everybody.
    pub best: Vec<RangeInclusive<i64>>,
    /// For each turn of the round, the moves of all the pupils who reached it.
    pub turns: Vec<Column>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Column {
    pub best: usize,
    pub other: usize,
    sum_of_moves: i64,
}

impl Column {
    fn add(&mut self, played: i64, was_best: bool) {
        *(if was_best { &mut self.best } else { &mut self.other }) += 1;
        self.sum_of_moves += played;
    }

    pub fn count(&self) -> usize {
        self.best + self.other
    }

    /// The mean of its moves.
    pub fn place(&self) -> f64 {
        self.sum_of_moves as f64 / self.count() as f64
    }
}

impl Chart {
    pub fn of(board: &mut Board, ChartTurn { round, turn }: ChartTurn) -> Self {
        let number_line = board.judges[round].number_line();
        let (low, width) = number_line.as_ref().map_or((0, 1), |line| {
            (*line.start(), (line.end() - line.start()) / (MOST_COLUMNS + 1) + 1)
        });
        let mut columns = BTreeMap::<_, Column>::new();
        let mut turns = Vec::<Column>::new();
        let mut earlier_moves = Vec::new();
        for row in board.rows() {
            let Some(Judged { was_best, .. }) = row.score.rounds.get(round) else { continue };
            let moves = &row.record.rounds[round].moves;
            turns.resize(turns.len().max(moves.len()), Column::default());
            for (index, (&played, &was_best)) in moves.iter().zip(was_best).enumerate() {
                turns[index].add(played, was_best);
                if index == turn {
                    columns.entry((played - low) / width).or_default().add(played, was_best);
                    earlier_moves.push(&moves[..turn]);
                }
            }
        }
        earlier_moves.dedup();
        let best = match earlier_moves[..] {
            [shared] => {
                let shared = shared.to_vec();
                board.judges[round].best_after(&shared)
            }
            _ => Vec::new(),
        };
        let mut columns: Vec<_> = columns.into_values().collect();
        if number_line.is_none() {
            columns.sort_by_key(|column| std::cmp::Reverse(column.count()));
            columns.truncate(MOST_FAVOURITES);
        }
        Self { columns, number_line, best, turns }
    }
}
