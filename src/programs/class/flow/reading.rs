//! Reads games and results from a class's addresses, and builds those addresses.

use std::sync::Arc;

use super::ready;
use crate::common::assignment::{Assignment, Judge};
use crate::common::errors::{AnyError, LocalizedError};
use crate::common::text::{trimmed, visible};
use crate::common::words::t;
use crate::programs::class::rules::board::Board;
use crate::programs::class::rules::formats::record::Record;
use crate::programs::class::rules::formats::{code, title};
use crate::programs::class::rules::scoring::score::Score;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::start::{AnyStart, Arguments, Start};
use crate::shell::launch::Launch;

pub const CLASS: &str = "class";
pub const BOARD: &str = "board";
pub const RESULT: &str = "result";
pub const CHALLENGE: &str = "challenge";

/// The start of each of the class's entries.
#[derive(Debug)]
pub struct ClassLink {
    /// A class code or a result, as its address has it.
    pub data: String,
    /// The game's title, which a link for joining may carry.
    pub title: Option<String>,
}

impl ClassLink {
    /// The start for an address whose text passes `check`.
    pub fn checked<T>(
        arguments: Arguments,
        catalogue: Catalogue,
        check: fn(&str, Catalogue) -> Result<T, AnyError>,
    ) -> Result<Option<AnyStart>, AnyError> {
        let Some(data) = arguments.text else { return Ok(None) };
        check(&data, catalogue)?;
        let title = arguments.caption.as_deref().and_then(title::read);
        Ok(Some(Arc::new(Self { data, title })))
    }
}

impl Start for ClassLink {
    fn address_parts(&self) -> Vec<String> {
        let mut parts = vec![self.data.split_whitespace().collect()];
        parts.extend(self.title.as_deref().map(title::write));
        parts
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

fn launch_of(name: &str, link: ClassLink, catalogue: Catalogue) -> Launch {
    let entry = catalogue.named(name).expect("the class's entries are in the catalogue");
    Launch::new(entry, link)
}

/// The launch that opens `#NAME/DATA`.
pub fn launch(name: &str, data: String, catalogue: Catalogue) -> Launch {
    launch_of(name, ClassLink { data, title: None }, catalogue)
}

/// The launch by which a pupil joins the game of a class code. An empty title is left out.
pub fn joining_launch(code: &str, title: &str, catalogue: Catalogue) -> Launch {
    let title = (!trimmed(title).is_empty()).then(|| title.into());
    launch_of(CLASS, ClassLink { data: code.into(), title }, catalogue)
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

fn judges_or_error(
    game: &Assignment,
    catalogue: Catalogue,
) -> Result<Vec<Box<dyn Judge>>, AnyError> {
    let judges = judges(game, catalogue);
    if judges.is_empty() { Err(LinkError::UnknownGame.into()) } else { Ok(judges) }
}

/// The game of a class code.
pub fn game(text: &str, catalogue: Catalogue) -> Result<Assignment, AnyError> {
    let game = code::read(text)?;
    judges_or_error(&game, catalogue).map(|_| game)
}

/// A board's address has a class code, or the name of a ready lesson.
pub fn check_board(text: &str, catalogue: Catalogue) -> Result<(), AnyError> {
    if ready::named(text).is_some() { Ok(()) } else { game(text, catalogue).map(drop) }
}

fn scored(text: &str, catalogue: Catalogue) -> Result<(Record, Score), AnyError> {
    let record = Record::read(&visible(text))?;
    match Score::of(&record, &mut judges_or_error(&record.game, catalogue)?) {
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
