//! The words for a score, and for what can be wrong with a code or a result.

use crate::common::errors::LocalizedError;
use crate::common::text::quoted;
use crate::common::words::{percent, t};
use crate::programs::class::rules::board::{MOST_RESULTS, TooMany};
use crate::programs::class::rules::class_list::list::MOST_PUPILS;
use crate::programs::class::rules::class_list::pasted::ListError;
use crate::programs::class::rules::formats::code::CodeError;
use crate::programs::class::rules::formats::record::RecordError;
use crate::programs::class::rules::pasted::finding::{MOST_GAMES, TooManyGames};
use crate::programs::class::rules::pasted::results_file::{FileError, MOST_BYTES};
use crate::programs::class::rules::scoring::luck::LuckGrade;
use crate::programs::class::rules::scoring::score::Score;

impl LocalizedError for CodeError {
    fn message(&self) -> String {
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

impl LocalizedError for RecordError {
    fn message(&self) -> String {
        match self {
            Self::CutShort => t!("class-result-short"),
            Self::Changed => t!("class-result-changed"),
            Self::OtherVersion => t!("class-result-version"),
        }
    }
}

impl LocalizedError for TooMany {
    fn message(&self) -> String {
        t!("class-too-many", most = MOST_RESULTS, count = self.0)
    }
}

impl LocalizedError for TooManyGames {
    fn message(&self) -> String {
        t!("class-too-many-games", most = MOST_GAMES)
    }
}

impl LocalizedError for FileError {
    fn message(&self) -> String {
        match self {
            Self::Unreadable(why) => why.message(),
            Self::TooLarge => t!("class-too-much", most = MOST_BYTES >> 20),
            Self::Archive => t!("class-file-archive"),
            Self::Picture => t!("class-file-picture"),
        }
    }
}

/// "2 of 3".
fn out_of(count: usize, all: usize) -> String {
    t!("class-out-of", count, all)
}

fn luck(grade: LuckGrade) -> String {
    match grade {
        LuckGrade::NotNeeded => t!("class-luck-none"),
        LuckGrade::VeryLucky => t!("class-luck-very"),
        LuckGrade::Lucky => t!("class-luck-lucky"),
        LuckGrade::ALittleLucky => t!("class-luck-little"),
        LuckGrade::AsExpected => t!("class-luck-even"),
        LuckGrade::Unlucky => t!("class-luck-unlucky"),
        LuckGrade::VeryUnlucky => t!("class-luck-very-unlucky"),
    }
}

pub fn score(score: &Score) -> String {
    let Some(best) = score.accuracy.map(percent) else { return t!("class-no-score") };
    let won = out_of(score.wins, score.rounds.len());
    match score.luck_grade {
        Some(grade) => t!("class-score", best, won, luck = luck(grade)),
        None => t!("class-score-stars", best, won, stars = score.stars.unwrap_or_default()),
    }
}

/// The name, and that its game is unfinished if it is.
pub fn with_progress(name: String, score: &Score) -> String {
    if score.is_finished { name } else { t!("class-unfinished", name) }
}

/// The same as [`with_progress`], and that hints were taken if they were.
pub fn with_remarks(name: String, score: &Score) -> String {
    let name = with_progress(name, score);
    if score.was_helped { t!("class-helped", name) } else { name }
}

pub fn score_and_skill(whole: &Score) -> String {
    match whole.skill.percent() {
        Some(skill) if whole.rounds.is_empty() => t!("class-skill-so-far", skill),
        Some(skill) => t!("class-score-and-skill", score = score(whole), skill),
        None => score(whole),
    }
}

/// "Won 2 of 3, lucky".
pub fn outcome(score: &Score) -> String {
    let won = out_of(score.wins, score.rounds.len());
    let outcome = match (score.luck_grade, score.stars) {
        _ if !score.is_finished => t!("class-not-finished"),
        (Some(LuckGrade::NotNeeded | LuckGrade::AsExpected), _) => t!("class-outcome-won", won),
        (Some(grade), _) => t!("class-outcome-luck", won, luck = luck(grade)),
        (None, Some(stars)) => t!("class-outcome-stars", won, stars),
        (None, None) => t!("class-no-score"),
    };
    if score.was_helped { t!("class-helped", name = outcome) } else { outcome }
}

impl LocalizedError for ListError {
    fn message(&self) -> String {
        match self {
            Self::NoNames => t!("class-list-no-names"),
            Self::LongName(name) => t!("class-list-long-name", name = quoted(name)),
            Self::TooMany(count) => t!("class-list-too-many", most = MOST_PUPILS, count),
        }
    }
}
