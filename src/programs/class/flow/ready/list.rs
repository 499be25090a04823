//! All the lessons, and how to find one by its name or its game.

use std::sync::OnceLock;

use super::halving::{HALVING, NEGATIVE};
use super::lesson::Lesson;
use super::luck::LUCK;
use super::pattern::PATTERN;
use crate::common::assignment::{Assignment, EncodedSetUp};
use crate::shell::catalogue::Catalogue;

pub static LESSONS: [&Lesson; 4] = [&HALVING, &LUCK, &NEGATIVE, &PATTERN];

fn all() -> impl Iterator<Item = &'static Lesson> {
    LESSONS.into_iter()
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
