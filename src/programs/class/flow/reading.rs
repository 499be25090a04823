//! Between a class's addresses and what they hold. Every error is a clause.

use super::ready;
use crate::common::assignment::{Assignment, Judge};
use crate::common::errors::LocalizedError;
use crate::common::text::visible;
use crate::common::words::t;
use crate::programs::class::rules::board::Board;
use crate::programs::class::rules::code;
use crate::programs::class::rules::record::Record;
use crate::programs::class::rules::score::Score;
use crate::shell::catalogue::Catalogue;
use crate::shell::launch::{Launch, Start};

pub const CLASS: &str = "class";
pub const BOARD: &str = "board";
pub const RESULT: &str = "result";
pub const CHALLENGE: &str = "challenge";

/// What opens `#NAME/DATA`.
pub fn launch(name: &str, data: String, catalogue: Catalogue) -> Launch {
    let entry = catalogue.named(name).expect("the class's entries are in the catalogue");
    Launch { entry, start: Start::Data(data) }
}

pub fn describe(game: &Assignment, catalogue: Catalogue) -> Result<String, String> {
    let described =
        catalogue.referee(game.kind).and_then(|referee| (referee.describe)(&game.set_up));
    described.ok_or_else(|| t!("class-unknown-game"))
}

/// There are none for a game that this release does not know.
pub fn judges(game: &Assignment, catalogue: Catalogue) -> Vec<Box<dyn Judge>> {
    let referee = catalogue.referee(game.kind);
    let knows_game = referee.filter(|referee| (referee.describe)(&game.set_up).is_some());
    knows_game.map(|referee| (referee.judges)(game)).unwrap_or_default()
}

pub fn empty_board(game: &Assignment, catalogue: Catalogue) -> Board {
    Board::new(game.clone(), judges(game, catalogue))
}

/// The game of a class code.
pub fn game(text: &str, catalogue: Catalogue) -> Result<Assignment, String> {
    let game = code::read(text).map_err(|why| why.message())?;
    describe(&game, catalogue).map(|_| game)
}

/// A board's address has a class code, or the name of a ready lesson.
pub fn check_board(text: &str, catalogue: Catalogue) -> Result<(), String> {
    if ready::named(text).is_some() { Ok(()) } else { game(text, catalogue).map(drop) }
}

fn scored(text: &str, catalogue: Catalogue) -> Result<(Record, Score), String> {
    let record = Record::read(&visible(text)).map_err(|why| why.message())?;
    describe(&record.game, catalogue)?;
    match Score::of(&record, &mut judges(&record.game, catalogue)) {
        Some(score) => Ok((record, score)),
        None => Err(t!("class-impossible")),
    }
}

/// A result whose moves could have been played.
pub fn result(text: &str, catalogue: Catalogue) -> Result<Record, String> {
    scored(text, catalogue).map(|(record, _)| record)
}

/// The same, of a whole game.
pub fn challenge(text: &str, catalogue: Catalogue) -> Result<Record, String> {
    let (record, score) = scored(text, catalogue)?;
    if score.is_finished { Ok(record) } else { Err(t!("class-impossible")) }
}

/// The same as [`result`], with the code of its class.
pub fn class_result(text: &str, catalogue: Catalogue) -> Result<(Record, String), String> {
    let record = result(text, catalogue)?;
    let code = code::write(&record.game);
    Ok((record, code.ok_or_else(|| t!("class-not-a-class"))?))
}

pub fn is_finished(record: &Record, catalogue: Catalogue) -> bool {
    Score::of(record, &mut judges(&record.game, catalogue)).is_some_and(|score| score.is_finished)
}
