//! The ready lessons. Each has a sheet in `docs/lessons`.

use jiff::civil::Date;

use crate::common::assignment::Assignment;
use crate::common::words::{Text, t};
use crate::shell::catalogue::Catalogue;

pub struct Lesson {
    /// `#board/NAME` opens a new board for it.
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    /// The catalogue entry that plays the lesson. `choices` are the values of its set-up form.
    pub entry: &'static str,
    pub choices: &'static [&'static str],
}

pub static LESSONS: [Lesson; 4] = [
    Lesson {
        name: "halving",
        title: || t!("class-halving"),
        blurb: || t!("class-halving-blurb"),
        entry: "custom",
        choices: &["1", "100", "7", "3"],
    },
    Lesson {
        name: "luck",
        title: || t!("class-luck"),
        blurb: || t!("class-luck-blurb"),
        entry: "classic",
        choices: &["5"],
    },
    Lesson {
        name: "negative",
        title: || t!("class-negative"),
        blurb: || t!("class-negative-blurb"),
        entry: "custom",
        choices: &["-50", "50", "7", "3"],
    },
    Lesson {
        name: "pattern",
        title: || t!("class-pattern"),
        blurb: || t!("class-pattern-blurb"),
        entry: "puzzles",
        choices: &["balloons-2", "balloons-3", "balloons-4"],
    },
];

pub fn named(name: &str) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.name.eq_ignore_ascii_case(name))
}

impl Lesson {
    /// The kind of its game, and the set-up.
    pub fn game(&self, catalogue: Catalogue) -> Option<(u8, Vec<u64>)> {
        let choices: Vec<_> = self.choices.iter().map(|choice| choice.to_string()).collect();
        let referee = catalogue.referee_of(self.entry)?;
        // No lesson depends on the day.
        Some((referee.kind, (referee.read)(&choices, Date::ZERO).ok()?))
    }
}

/// The title of the lesson that a game is, if it is one.
pub fn title_of(game: &Assignment, catalogue: Catalogue) -> Option<String> {
    let wanted = Some((game.kind, game.set_up.clone()));
    LESSONS.iter().find(|lesson| lesson.game(catalogue) == wanted).map(|lesson| (lesson.title)())
}
