//! Why a move or a level was refused, in the player's words.

use jiff::civil::Date;

use super::{phrases, recipe_errors};
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::puzzles::rules::{GuessError, LEVELS_A_HOST, LevelError, PlayError};
use crate::shell::clock::calendar::day_in_digits;

#[derive(Debug)]
pub struct UnplayableLevel {
    pub error: LevelError,
    pub today: Date,
}

impl LocalizedError for UnplayableLevel {
    fn message(&self) -> String {
        match &self.error {
            LevelError::UnknownName(name) => {
                t!("puzzle-unknown", name)
            }
            LevelError::NoSuchLevel { host, number } => {
                t!("puzzle-no-such-level", host = phrases::host(host), last = LEVELS_A_HOST, number)
            }
            LevelError::Recipe(host, why) => recipe_errors::message(*host, why),
            LevelError::Unplayable(why) => why.message(),
            LevelError::NotADate(text) => t!("date-unreadable", text),
            LevelError::DayToCome(day) => {
                t!("date-to-come", day = day_in_digits(*day), today = day_in_digits(self.today))
            }
        }
    }
}

impl LocalizedError for PlayError {
    fn message(&self) -> String {
        match self {
            Self::Guess(why) => why.message(),
            Self::NoCards => t!("puzzle-no-cards"),
            Self::Card(why) => t!("puzzle-no-such-card", cause = why.message()),
            Self::CardAlreadyAsked(place) => t!("puzzle-card-asked", place),
            Self::AttemptOver => t!("puzzle-over"),
            Self::NothingToUndo => t!("puzzle-nothing-to-undo"),
            Self::AttemptCounts => t!("puzzle-counts"),
        }
    }
}

impl LocalizedError for GuessError {
    fn message(&self) -> String {
        match self {
            Self::Number(why) => why.message(),
            Self::NotACode(text) => t!("puzzle-not-a-code", text),
            Self::WrongLength { needed } => t!("puzzle-wrong-length", needed),
            Self::DigitOutOfRange { digit, digits } => {
                t!("puzzle-digit-outside", digit, low = digits.start(), high = digits.end())
            }
            Self::RepeatedDigit(digit) => t!("puzzle-digit-twice", digit),
        }
    }
}
