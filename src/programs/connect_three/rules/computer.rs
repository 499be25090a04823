//! The computer's three strengths.

use std::collections::HashMap;

use rand::Rng;

use super::board::{Board, Ending, Side};
use crate::common::random::pick;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    /// Takes any free box.
    Easy,
    /// Wins if it can and blocks if it must, but sees no further.
    Medium,
    /// Never loses, and takes the quickest win.
    Perfect,
}

impl Strength {
    /// Chooses the computer's move. The game on `board` must not be over.
    pub fn choose(self, board: Board, rng: &mut impl Rng) -> usize {
        *pick(rng, &self.best_moves(board, &mut HashMap::new()))
    }

    fn best_moves(self, board: Board, known: &mut HashMap<Board, i8>) -> Vec<usize> {
        let side = board.turn();
        let wins =
            |place, side: Side| matches!(board.marked(place, side).ending(), Some(Ending::Win(..)));
        let merit = |place| match self {
            Self::Easy => 0,
            Self::Medium if wins(place, side) => 2,
            Self::Medium => wins(place, side.other()).into(),
            Self::Perfect => -negamax(board.marked(place, side), known),
        };
        let merits: Vec<i8> = board.free().map(merit).collect();
        let best = merits.iter().copied().max();
        (board.free().zip(merits))
            .filter_map(|(place, merit)| (Some(merit) == best).then_some(place))
            .collect()
    }
}

/// What a board is worth to the side whose turn it is. An earlier win is worth more.
fn negamax(board: Board, known: &mut HashMap<Board, i8>) -> i8 {
    if let Some(worth) = known.get(&board) {
        return *worth;
    }
    let found = match board.ending() {
        Some(Ending::Win(..)) => -1 - board.free().count() as i8,
        Some(Ending::Draw) => 0,
        None => (board.free())
            .map(|place| -negamax(board.marked(place, board.turn()), known))
            .fold(i8::MIN, i8::max),
    };
    known.insert(board, found);
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::programs::connect_three::rules::Tally;

    /// Plays every move that the computer might make against every reply.
    fn all_games(strength: Strength, computer: Side) -> Tally {
        let mut boards = vec![Board::default()];
        let mut tally = Tally::default();
        let mut known = HashMap::new();
        while let Some(board) = boards.pop() {
            if let Some(ending) = board.ending() {
                tally.add(ending);
                continue;
            }
            let mover = if board.turn() == computer { strength } else { Strength::Easy };
            let next: Vec<_> = (mover.best_moves(board, &mut known).into_iter())
                .map(|place| board.after(place).unwrap())
                .collect();
            let is_won = |board: &Board| matches!(board.ending(), Some(Ending::Win(..)));
            let can_win = board.free().any(|place| is_won(&board.after(place).unwrap()));
            assert!(mover == Strength::Easy || !can_win || next.iter().all(is_won), "{board:?}");
            boards.extend(next);
        }
        tally
    }

    #[test]
    fn perfect_loses_no_game_from_either_side_and_puts_off_no_win() {
        let as_x = all_games(Strength::Perfect, Side::X);
        let as_o = all_games(Strength::Perfect, Side::O);
        assert_eq!((as_x.o, as_o.x), (0, 0));
        assert!(as_x.x > 0 && as_o.o > 0);
    }

    #[test]
    fn medium_blocks_but_can_be_beaten() {
        let threat = [0, 4, 1].iter().fold(Board::default(), |board, &at| board.after(at).unwrap());
        assert_eq!(Strength::Medium.best_moves(threat, &mut HashMap::new()), [2]);
        assert!(all_games(Strength::Medium, Side::O).x > 0);
    }
}
