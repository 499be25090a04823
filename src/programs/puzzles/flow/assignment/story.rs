//! An attempt told move by move, for a class's board or a challenge.

use crate::common::assignment::{Tiles, ToldMove};
use crate::common::picture::Ink;
use crate::common::runs;
use crate::common::words::{either, t};
use crate::programs::puzzles::flow::words::phrases::{self, MOST_BETTER_MOVES};
use crate::programs::puzzles::rules::{Answer, Attempt, Direction, Fit, Move};

pub fn headline(attempt: &Attempt) -> String {
    match attempt.stars_at_stake() {
        _ if attempt.ending().is_none() => t!("class-round-unfinished"),
        Some(stars) => phrases::solved(attempt, stars),
        None => t!("puzzle-not-solved"),
    }
}

/// `None` if the move cannot be played.
pub fn play_and_tell(attempt: &mut Attempt, next: Move) -> Option<ToldMove> {
    let best = attempt.best_moves();
    let index = attempt.turns().len();
    let answer = attempt.play(next).ok()?;
    let turn = &attempt.turns()[index];
    let board = attempt.board_before(index);
    let name = |&played: &Move| phrases::played(board, played);
    let better: Vec<_> = best.iter().take(MOST_BETTER_MOVES).map(name).collect();
    let remark = || t!("puzzle-review", played = name(&next), better = either(&better));
    let needing_a_lie = board.tiles().filter(|(_, fit)| *fit == Fit::FitsIfLied);
    let tiles = Tiles {
        possible: runs::of(board.possible()),
        needing_a_lie: runs::of(needing_a_lie.map(|(number, _)| number).collect()),
        best: runs::of(best.iter().filter_map(|best| best.guess()).collect()),
        guessed: next.guess(),
        ink: match answer {
            Answer::Correct => Ink::Green,
            Answer::Direction(Direction::TooHigh) => Ink::Coral,
            Answer::Direction(Direction::TooLow) => Ink::Aqua,
            _ => Ink::Amber,
        },
    };
    Some(ToldMove {
        answer: phrases::answer_in_full(turn, board),
        remark: (!turn.was_best).then(remark),
        was_best: turn.was_best,
        tiles,
    })
}
