//! How a class or a challenge reaches a game without naming it. The game starts from an
//! [`AssignedGame`], and its referee can replay any list of moves.

use bevy::prelude::Event;
use jiff::civil::Date;

use super::start::Start;
use crate::common::assignment::{Assignment, EncodedSetUp, Judge, Round};
use crate::common::errors::AnyError;
use crate::common::paper::Printout;
use crate::common::paper::html::Html;
use crate::common::words::t;
use crate::shell::dialog::{AnyAnswer, Choice, Form};

#[derive(Clone, Copy)]
pub struct Referee {
    /// Class codes and results hold this number, so it never changes.
    pub kind: u8,
    /// The name of the entry that plays it.
    pub entry: &'static str,
    pub chooser: Chooser,
    /// Makes a set-up of what was chosen, as of a day.
    pub read: fn(&[String], Date) -> Result<EncodedSetUp, SetUpError>,
    /// Describes a set-up, as in "1 to 100 in 7 guesses, 3 matches". `None` if it is
    /// malformed. It solves nothing, so only `judges` can tell that a game can be played.
    pub describe: fn(&[u64]) -> Option<String>,
    /// What a set-up practises, in a few words. A term compares only lessons of one topic.
    pub topic: fn(&[u64]) -> Option<String>,
    /// A judge for each round of a game that can be described, or none if it cannot be played.
    pub judges: fn(&Assignment) -> Vec<Box<dyn Judge>>,
    /// The rounds of a game that can be described, on paper.
    pub print: fn(&Assignment, Printout) -> Html,
}

#[derive(Debug)]
pub struct SetUpError {
    /// The index of the value that is wrong.
    pub field: usize,
    pub cause: AnyError,
}

impl SetUpError {
    pub fn at(field: usize, cause: impl Into<AnyError>) -> Self {
        Self { field, cause: cause.into() }
    }
}

/// The start of a game that a class or a challenge has assigned, with what has been played of it.
#[derive(Debug)]
pub struct AssignedGame {
    pub game: Assignment,
    pub rounds: Vec<Round>,
    /// Tells this pupil's game from another's on the same device.
    pub sitting: Option<u32>,
}

impl Start for AssignedGame {
    fn address_parts(&self) -> Vec<String> {
        Vec::new()
    }
}

/// How a teacher chooses a set-up.
#[derive(Clone, Copy)]
pub enum Chooser {
    Form(fn() -> Form),
    /// The answer that opens a dialog of the program's own, which ends by triggering [`Picked`].
    Picker(fn() -> AnyAnswer),
}

/// A teacher has chosen a set-up in a picker. That stays open, to come back to.
#[derive(Event)]
pub struct Picked {
    pub referee: Referee,
    pub set_up: EncodedSetUp,
}

/// An assigned game triggers this after each move, with every round so far. The program does not
/// save an assigned game itself.
#[derive(Event)]
pub struct RoundsChanged(pub Vec<Round>);

/// The answer that leaves a finished round of an assigned game, for whatever comes next.
#[derive(Clone, PartialEq)]
pub struct LeaveRound;

/// The answer that makes a challenge of a finished game.
#[derive(Clone)]
pub struct Challenge(pub Assignment, pub Vec<Round>);

impl Challenge {
    pub fn offer(self) -> Choice {
        Choice::new(t!("challenge-a-friend"), self).aside()
    }
}
