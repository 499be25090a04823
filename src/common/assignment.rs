//! An assigned game, which is the same for everybody who plays it, and how its moves are judged.
//! Classes and challenges know a game only through these types.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::code::GameCode;
use super::picture::Ink;
use super::runs::Runs;

#[derive(Debug, Clone, PartialEq)]
pub struct Assignment {
    /// The number of its referee.
    pub kind: u8,
    pub code: GameCode,
    pub allows_hints: bool,
    pub set_up: EncodedSetUp,
}

/// A set-up as class codes hold it. Only its referee can decode it. Small numbers make a short code.
pub type EncodedSetUp = Vec<u64>;

/// What a player did in one match or level. It is a part of the released format of a result.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub moves: Vec<i64>,
    pub was_helped: bool,
}

/// The verdict on a finished round, found by replaying it.
#[derive(Debug, Clone, PartialEq)]
pub struct Judged {
    pub won: bool,
    /// Whether each move was a best move.
    pub was_best: Vec<bool>,
    pub measure: Measure,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Measure {
    /// `par` is the chance that best play had. `luck` is how far the result was from what the moves
    /// deserved.
    Luck { par: f64, luck: f64 },
    /// The stars earned, in a game that has no luck.
    Stars(u8),
}

/// One move, beside what a move at random would have done.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RatedMove {
    /// Whether no move was better from where it was played.
    pub was_best: bool,
    /// The chance that a move at random among those that still fit is a best one.
    pub chance: f64,
}

/// A round, move by move.
#[derive(Debug, Clone)]
pub struct Story {
    pub headline: String,
    pub moves: Vec<ToldMove>,
    /// As [`Judge::number_line`] gives it.
    pub number_line: Option<RangeInclusive<i64>>,
}

#[derive(Debug, Clone)]
pub struct ToldMove {
    /// The game's answer to the move, such as "7 is too high".
    pub answer: String,
    /// What was wrong with the move.
    pub remark: Option<String>,
    pub was_best: bool,
    pub tiles: Tiles,
}

/// How the tiles stood when a move was made.
#[derive(Debug, Clone)]
pub struct Tiles {
    pub possible: Runs,
    /// Those of `possible` that fit only if an answer was a lie.
    pub needing_a_lie: Runs,
    pub best: Runs,
    /// `None` for a move that has no tile, such as a card.
    pub guessed: Option<i64>,
    /// The colour of the answer.
    pub ink: Ink,
}

/// Judges one round of an assigned game. A judge may cache its work, so that many players cost
/// little more than one.
pub trait Judge: Send + Sync {
    /// `None` unless these moves could have been played, and end the round.
    fn replay(&mut self, round: &Round) -> Option<Judged>;

    /// `None` unless these moves could have been played, to the round's end or not.
    fn rate(&mut self, round: &Round) -> Option<Vec<RatedMove>>;

    /// `None` unless these moves could have been played, to the round's end or not.
    fn tell(&mut self, round: &Round) -> Option<Story>;

    /// The best moves that can follow `moves`, whether or not those were best.
    fn best_after(&mut self, moves: &[i64]) -> Runs;

    /// The secrets that fit the answers to `moves`.
    fn possible_after(&mut self, moves: &[i64]) -> Runs;

    /// Whether the round earns stars. If not, it is only won or lost.
    fn has_stars(&self) -> bool;

    /// For each skill, the stars or else the wins that the round brings on average. The player makes
    /// a best move with that chance, and otherwise plays at random among what still fits.
    fn expected_scores(&mut self, skills: &[f64]) -> Vec<f64>;

    /// The round's title, such as "Match 2" or "Echo 3".
    fn title(&self) -> String;

    /// The range of the round's moves, if they are all numbers on one number line.
    fn number_line(&self) -> Option<RangeInclusive<i64>>;

    /// The moves that are laid out before the player where there is no number line, such as cards.
    fn listed_moves(&self) -> Vec<i64>;

    /// What a wrong guess costs at each number of the number line. Empty if all cost the same.
    fn prices(&self) -> Vec<u8> {
        Vec::new()
    }

    fn name_of(&self, played: i64) -> String;
}
