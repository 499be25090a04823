//! All the lessons, and how to find one by its name or its game.

use std::sync::OnceLock;

use super::lesson::Lesson;
use super::topics::clues::CLUES;
use super::topics::dice::DICE;
use super::topics::fox::FOX;
use super::topics::halving::{HALVING, NEGATIVE};
use super::topics::luck::LUCK;
use super::topics::making::MAKING;
use super::topics::pattern::PATTERN;
use super::topics::toll::TOLL;
use crate::common::assignment::{Assignment, EncodedSetUp};
use crate::shell::catalogue::Catalogue;

/// In an order that suits a term.
pub static LESSONS: [&Lesson; 8] = [&HALVING, &LUCK, &TOLL, &CLUES, &FOX, &PATTERN, &MAKING, &DICE];

/// The lessons that teach the same as `lesson` with other numbers, and have no card of their own.
pub fn variations_of(lesson: &Lesson) -> impl Iterator<Item = &'static Lesson> {
    (lesson.name == HALVING.name).then_some(&NEGATIVE).into_iter()
}

fn all() -> impl Iterator<Item = &'static Lesson> {
    LESSONS.into_iter().chain([&NEGATIVE])
}

pub fn named(name: &str) -> Option<&'static Lesson> {
    all().find(|lesson| lesson.name.eq_ignore_ascii_case(name))
}

/// The lesson that a game is, whatever its numbers. Only the first call reads the set-ups.
pub fn lesson_of(game: &Assignment, catalogue: Catalogue) -> Option<&'static Lesson> {
    static GAMES: OnceLock<Vec<Option<(u8, EncodedSetUp)>>> = OnceLock::new();
    let games = GAMES.get_or_init(|| all().map(|lesson| lesson.game(catalogue)).collect());
    let is_wanted =
        |(kind, set_up): &(u8, EncodedSetUp)| *kind == game.kind && game.set_up == *set_up;
    all().nth(games.iter().position(|game| game.as_ref().is_some_and(is_wanted))?)
}

/// The title of the lesson that a game is, if it is one.
pub fn title_of(game: &Assignment, catalogue: Catalogue) -> Option<String> {
    lesson_of(game, catalogue).map(|lesson| (lesson.title)())
}
