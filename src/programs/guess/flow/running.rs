//! The game that is being played.

use bevy::prelude::*;
use jiff::civil::Date;

use crate::programs::guess::modes::{Guesser, Mode, SCREEN};
use crate::programs::guess::rules::{Game, Outcome};
use crate::shell::dialog::CancelEffect;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(SCREEN), remove_resource::<RunningGame>);
}

#[derive(Resource, Clone, Deref, DerefMut)]
pub struct RunningGame {
    #[deref]
    pub game: Game,
    pub mode: &'static Mode,
    /// Whether the game counts in the records. One from a code does not: its numbers may be known.
    pub is_ranked: bool,
    pub allows_hints: bool,
}

impl RunningGame {
    pub fn new(game: Game, mode: &'static Mode, is_ranked: bool) -> Self {
        Self { game, mode, is_ranked, allows_hints: mode.allows_hints }
    }

    /// Whether a class or a challenge assigned this game.
    pub fn is_assigned(&self) -> bool {
        self.last_match().is_some()
    }

    /// With hints off, an assigned game says nothing of how well it is played until it is over.
    pub fn withholds_advice(&self) -> bool {
        self.is_assigned() && !self.allows_hints && !self.is_complete()
    }

    /// The current match's level, in a mode that has levels.
    pub fn level(&self) -> Option<usize> {
        let is_won = self.current().outcome() == Outcome::Win;
        self.mode.levels().map(|_| self.first_level() + self.wins() - usize::from(is_won))
    }

    /// The date of a Daily, read from its code. `None` in other modes.
    pub fn day(&self) -> Option<Date> {
        if self.mode.is_daily() { self.code().as_typed().parse().ok() } else { None }
    }

    /// The date of a Daily that counts in the records.
    pub fn ranked_day(&self) -> Option<Date> {
        if self.is_ranked { self.day() } else { None }
    }

    /// What Cancel puts at stake during play. A Daily stays in the save until it is finished.
    pub fn cancel_effect(&self) -> CancelEffect {
        if self.mode.is_daily() && !self.is_complete() {
            CancelEffect::KeepsPlace
        } else {
            CancelEffect::EndsGame
        }
    }

    pub fn is_guessed_by_player(&self) -> bool {
        self.mode.guesser == Guesser::Player
    }
}

/// A run condition: a game is running, and this is who guesses in it.
pub fn guessed_by(guesser: Guesser) -> impl Fn(Option<Res<RunningGame>>) -> bool {
    move |game| game.is_some_and(|game| game.mode.guesser == guesser)
}
