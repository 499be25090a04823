//! What a ready lesson is made of.

use jiff::civil::Date;

use crate::common::assignment::EncodedSetUp;
use crate::common::picture::Picture;
use crate::common::words::{Text, t};
use crate::shell::catalogue::Catalogue;

pub struct Lesson {
    /// `#board/NAME` starts it.
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub picture: Picture,
    /// The youngest age that it suits.
    pub age: u8,
    /// The catalogue entry that plays the lesson. `choices` are the values of its set-up form.
    pub entry: &'static str,
    pub choices: &'static [&'static str],
    /// Names the ideas, and gives no answer away, so a pupil may read it first.
    pub teaches: Text,
    pub steps: &'static [Step],
    pub questions: &'static [Question],
    /// Something more for a pupil who has finished.
    pub more: Text,
    /// The address that opens what `more` suggests, without its `#`.
    pub more_address: &'static str,
}

pub struct Step {
    pub minutes: u8,
    pub what: Text,
}

pub struct Question {
    pub ask: Text,
    pub answer: Text,
    pub figure: Figure,
}

/// What the board draws beside a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    /// Where the class guessed at one move. Both count from 0.
    Turn {
        round: usize,
        turn: usize,
    },
    WinsAgainstSkill,
    None,
}

impl Lesson {
    /// The kind of its class game, and the set-up. `None` if it has no class game.
    pub fn game(&self, catalogue: Catalogue) -> Option<(u8, EncodedSetUp)> {
        let choices: Vec<_> = self.choices.iter().map(|choice| choice.to_string()).collect();
        let referee = catalogue.referee_of(self.entry)?;
        // No lesson depends on the day.
        Some((referee.kind, (referee.read)(&choices, Date::ZERO).ok()?))
    }

    /// As in "Age 9+, 30 min".
    pub fn age_and_time(&self) -> String {
        let minutes: u8 = self.steps.iter().map(|step| step.minutes).sum();
        t!("plan-age-and-time", age = self.age, minutes)
    }
}
