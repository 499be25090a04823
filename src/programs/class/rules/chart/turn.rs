//! Where a class guessed at one turn of one round.

use std::ops::RangeInclusive;

use super::dot::{self, Dot, DotKind};
use crate::common::runs::{self, Runs};
use crate::programs::class::rules::board::Board;

/// On [`Axis::Position`], the place of a guess below or above all that was still possible.
pub const RULED_OUT: f64 = 2.0;
/// [`Axis::Moves`] takes in the commonest moves until it has so many, and at least a few of them.
const USUAL_MOVES: usize = 7;
const LEAST_UNLISTED_MOVES: usize = 2;

/// The round and the turn that a chart shows, both counted from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ChartTurn {
    pub round: usize,
    pub turn: usize,
}

/// What the place of a dot means.
#[derive(Debug, Clone, PartialEq)]
pub enum Axis {
    /// It is the number that was guessed.
    NumberLine(RangeInclusive<i64>),
    /// It runs from 0, the lowest number that the pupil had left, to 1, the highest. Pupils who had
    /// different numbers left can then be compared.
    Position,
    /// It is an index into these moves. The index after the last stands for every other move.
    Moves(Vec<i64>),
}

pub struct Chart {
    pub axis: Axis,
    /// In the order of their places.
    pub dots: Vec<Dot>,
    /// The best moves, if they are revealed and were the same for everybody.
    pub best: Runs,
    /// The price of each number, in a game where they differ.
    pub prices: Vec<u8>,
}

impl Chart {
    /// Until it is revealed, a chart holds nothing that tells which moves were best.
    pub fn of(board: &mut Board, ChartTurn { round, turn }: ChartTurn, is_revealed: bool) -> Self {
        let mut dots = Vec::new();
        let mut earlier_moves = Vec::new();
        for (row, result) in board.rows().iter().enumerate() {
            let Some(rated) = result.score.moves.get(round).and_then(|all| all.get(turn)) else {
                continue;
            };
            let moves = &result.record.rounds[round].moves;
            let kind = match rated.was_best {
                _ if !is_revealed => DotKind::Plain,
                true => DotKind::Best,
                false => DotKind::Risky,
            };
            dots.push(Dot { row, place: moves[turn] as f64, kind });
            earlier_moves.push(moves[..turn].to_vec());
        }
        let judge = &mut board.judges[round];
        let axis = match judge.number_line() {
            Some(line) if turn == 0 => Axis::NumberLine(line),
            Some(_) => {
                for (dot, earlier) in dots.iter_mut().zip(&earlier_moves) {
                    dot.place = position(dot.place as i64, &judge.possible_after(earlier));
                }
                Axis::Position
            }
            None => Axis::Moves(place_by_move(&mut dots, judge.listed_moves())),
        };
        dot::sort(&mut dots);
        earlier_moves.dedup();
        let best = match &earlier_moves[..] {
            _ if !is_revealed => Runs::new(),
            _ if turn == 0 => judge.best_after(&[]),
            [shared] => judge.best_after(shared),
            _ => Runs::new(),
        };
        Self { axis, dots, best, prices: judge.prices() }
    }
}

/// A guess in a gap among the possible numbers stands between its neighbours.
fn position(guess: i64, possible: &Runs) -> f64 {
    if !runs::span(possible).is_some_and(|span| span.contains(&guess)) {
        return RULED_OUT;
    }
    let below = runs::count_below(possible, guess) as f64;
    let rank = if runs::contains(possible, guess) { below } else { below - 0.5 };
    match runs::count(possible) {
        1 => 0.5,
        // An even count has two middle numbers.
        count @ 3.. if (rank - (count - 1) as f64 / 2.0).abs() <= 0.5 => 0.5,
        count => rank / (count - 1) as f64,
    }
}

/// Changes each dot's place from its move to an index into the moves that it returns.
fn place_by_move(dots: &mut [Dot], mut moves: Vec<i64>) -> Vec<i64> {
    dot::sort(dots);
    let played = dot::commonest_first(dots).into_iter().map(|pile| pile[0].place as i64);
    let room = USUAL_MOVES.saturating_sub(moves.len()).max(LEAST_UNLISTED_MOVES);
    let unlisted: Vec<_> = played.filter(|played| !moves.contains(played)).take(room).collect();
    moves.extend(unlisted);
    for dot in dots {
        let index = moves.iter().position(|&listed| listed == dot.place as i64);
        dot.place = index.unwrap_or(moves.len()) as f64;
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_is_one_place_whatever_was_left() {
        assert_eq!(position(25, &vec![1..=49]), 0.5);
        assert_eq!([75, 76].map(|guess| position(guess, &vec![51..=100])), [0.5; 2]);
        assert_eq!(position(-3, &vec![-4..=-2]), 0.5);
        assert_eq!(position(9, &vec![9..=9]), 0.5);
        assert_eq!(position(5, &vec![1..=2, 9..=10]), 0.5);
    }

    #[test]
    fn the_ends_are_0_and_1_and_beyond_them_all_is_ruled_out() {
        let places = [50, 51, 100, 101].map(|guess| position(guess, &vec![51..=100]));
        assert_eq!(places, [RULED_OUT, 0.0, 1.0, RULED_OUT]);
    }

    #[test]
    fn listed_moves_keep_their_order_and_rare_ones_share_a_pile() {
        let played = [9, -2, 30, 9, 8, 30, 30, 7];
        let mut dots = played.map(|it| Dot { row: 0, place: it.into(), kind: DotKind::Plain });
        let moves = place_by_move(&mut dots, vec![-1, -2, -3, -4, -5, -6]);
        assert_eq!(moves, [-1, -2, -3, -4, -5, -6, 30, 9]);
        assert_eq!(dots.map(|dot| dot.place), [1.0, 8.0, 8.0, 7.0, 7.0, 6.0, 6.0, 6.0]);
    }
}
