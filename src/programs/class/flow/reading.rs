//! Reads games and results from a class's addresses, and builds those addresses.

use std::sync::Arc;

use super::ready;
use crate::common::assignment::{Assignment, Judge};
use crate::common::errors::{AnyError, LocalizedError};
use crate::common::text::visible;
use crate::common::words::t;
use crate::programs::class::rules::board::Board;
use crate::programs::class::rules::code;
use crate::programs::class::rules::record::Record;
use crate::programs::class::rules::score::Score;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::start::{AnyStart, Arguments, Start};
use crate::shell::launch::Launch;

pub const CLASS: &str = "class";
pub const BOARD: &str = "board";
pub const RESULT: &str = "result";
pub const CHALLENGE: &str = "challenge";

/// The start of each of the class's entries: a class code or a result, as its address has it.
#[derive(Debug)]
pub struct ClassLink(pub String);

impl ClassLink {
    /// The start for an address whose text passes `check`.
    pub fn checked<T>(
        arguments: Arguments,
        catalogue: Catalogue,
        check: fn(&str, Catalogue) -> Result<T, AnyError>,
    ) -> Result<Option<AnyStart>, AnyError> {
        let Some(text) = arguments.text else { return Ok(None) };
        check(&text, catalogue)?;
        Ok(Some(Arc::new(Self(text))))
    }
}

impl Start for ClassLink {
    fn address_parts(&self) -> Vec<String> {
        vec![self.0.split_whitespace().collect()]
    }
}

#[derive(Debug)]
enum LinkError {
    UnknownGame,
    ImpossibleMoves,
    NotOfAClass,
}

impl LocalizedError for LinkError {
    fn message(&self) -> String {
        match self {
            Self::UnknownGame => t!("class-unknown-game"),
            Self::ImpossibleMoves => t!("class-impossible"),
            Self::NotOfAClass => t!("class-not-a-class"),
        }
    }
}

/// The launch that opens `#NAME/DATA`.
pub fn launch(name: &str, data: String, catalogue: Catalogue) -> Launch {
    let entry = catalogue.named(name).expect("the class's entries are in the catalogue");
    Launch::new(entry, ClassLink(data))
}

pub fn describe(game: &Assignment, catalogue: Catalogue) -> Result<String, AnyError> {
    let described =
        catalogue.referee(game.kind).and_then(|referee| (referee.describe)(&game.set_up));
    described.ok_or_else(|| LinkError::UnknownGame.into())
}

/// A judge for each round. Empty for a game that this release does not know.
pub fn judges(game: &Assignment, catalogue: Catalogue) -> Vec<Box<dyn Judge>> {
    let referee = catalogue.referee(game.kind);
    let knows_game = referee.filter(|referee| (referee.describe)(&game.set_up).is_some());
    knows_game.map(|referee| (referee.judges)(game)).unwrap_or_default()
}

pub fn empty_board(game: &Assignment, catalogue: Catalogue) -> Board {
    Board::new(game.clone(), judges(game, catalogue))
}

/// The game of a class code.
pub fn game(text: &str, catalogue: Catalogue) -> Result<Assignment, AnyError> {
    let game = code::read(text)?;
    describe(&game, catalogue).map(|_| game)
}

/// A board's address has a class code, or the name of a ready lesson.
pub fn check_board(text: &str, catalogue: Catalogue) -> Result<(), AnyError> {
    if ready::named(text).is_some() { Ok(()) } else { game(text, catalogue).map(drop) }
}

fn scored(text: &str, catalogue: Catalogue) -> Result<(Record, Score), AnyError> {
    let record = Record::read(&visible(text))?;
    describe(&record.game, catalogue)?;
    match Score::of(&record, &mut judges(&record.game, catalogue)) {
        Some(score) => Ok((record, score)),
        None => Err(LinkError::ImpossibleMoves.into()),
    }
}

/// A result whose moves could have been played.
pub fn result(text: &str, catalogue: Catalogue) -> Result<Record, AnyError> {
    scored(text, catalogue).map(|(record, _)| record)
}

/// Like [`result`], but the game must be finished.
pub fn challenge(text: &str, catalogue: Catalogue) -> Result<Record, AnyError> {
    let (record, score) = scored(text, catalogue)?;
    if score.is_finished { Ok(record) } else { Err(LinkError::ImpossibleMoves.into()) }
}

/// The same as [`result`], with the code of its class.
pub fn class_result(text: &str, catalogue: Catalogue) -> Result<(Record, String), AnyError> {
    let record = result(text, catalogue)?;
    let code = code::write(&record.game);
    Ok((record, code.ok_or(LinkError::NotOfAClass)?))
}

pub fn is_finished(record: &Record, catalogue: Catalogue) -> bool {
    Score::of(record, &mut judges(&record.game, catalogue)).is_some_and(|score| score.is_finished)
}
