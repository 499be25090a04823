//! The words for a score, and for what can be wrong with a code or a result.

use crate::common::causes::Cause;
use crate::common::text::quoted;
use crate::common::words::{percent, t};
use crate::programs::class::rules::board::{MOST_RESULTS, Tally, TooMany};
use crate::programs::class::rules::code::CodeError;
use crate::programs::class::rules::finding::MOST_BYTES;
use crate::programs::class::rules::record::RecordError;
use crate::programs::class::rules::score::Score;

impl Cause for CodeError {
    fn clause(&self) -> String {
        match self {
            Self::Empty => t!("class-code-empty"),
            Self::NotASymbol(letter) => {
                t!("class-code-letter", letter = quoted(&letter.to_string()))
            }
            Self::TooShort => t!("class-code-short"),
            Self::TooLong => t!("class-code-long"),
            Self::Miscopied => t!("class-code-miscopied"),
            Self::Newer => t!("class-code-newer"),
        }
    }
}

impl Cause for RecordError {
    fn clause(&self) -> String {
        match self {
            Self::CutShort => t!("class-result-short"),
            Self::Changed => t!("class-result-changed"),
            Self::OtherVersion => t!("class-result-version"),
        }
    }
}

impl Cause for TooMany {
    fn clause(&self) -> String {
        t!("class-too-many", most = MOST_RESULTS, count = self.0)
    }
}

/// A clause.
pub fn too_much_text() -> String {
    t!("class-too-much", most = MOST_BYTES >> 20)
}

pub fn tally(Tally { new, repeated, damaged, of_other_games }: Tally) -> String {
    t!("class-tally", new, repeated, damaged, others = of_other_games)
}

/// "2 of 3".
pub fn out_of(count: usize, all: usize) -> String {
    t!("class-out-of", count, all)
}

/// Luck is counted in wins.
pub fn luck(score: &Score) -> String {
    match score.luck.unwrap_or_default() {
        _ if score.needed_no_luck => t!("class-luck-none"),
        1.0.. => t!("class-luck-very"),
        0.4.. => t!("class-luck-lucky"),
        0.1.. => t!("class-luck-little"),
        -0.4.. => t!("class-luck-even"),
        -1.0.. => t!("class-luck-unlucky"),
        _ => t!("class-luck-very-unlucky"),
    }
}

pub fn score(score: &Score) -> String {
    let (best, won) = (percent(score.accuracy), out_of(score.wins, score.rounds.len()));
    match score.stars {
        Some(stars) => t!("class-score-stars", best, won, stars),
        None => t!("class-score", best, won, luck = luck(score)),
    }
}
