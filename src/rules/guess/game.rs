//! A game: the match being played, and those before it.

use super::mode::Mode;
use super::record::{Match, Outcome};
use super::values::NumberRange;
use crate::rules::code::GameCode;

/// One line of the report.
#[derive(Debug, Clone, PartialEq)]
pub struct Played {
    pub range: NumberRange,
    pub outcome: Outcome,
    pub guesses: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    mode: Mode,
    code: GameCode,
    played: Vec<Played>,
    current: Match,
    /// The current match's number, counted from 1.
    number: usize,
    wins: usize,
    losses: usize,
}

impl Game {
    pub fn new(mode: Mode, code: GameCode) -> Self {
        let current = mode.deal(&code, &[]);
        Self { mode, code, played: Vec::new(), current, number: 1, wins: 0, losses: 0 }
    }

    /// Puts the current match in the report, once. A match with no guess is left out.
    pub fn record_match(&mut self) {
        if self.is_recorded() || self.current.turns().is_empty() {
            return;
        }
        let outcome = self.current.outcome();
        self.wins += usize::from(outcome == Outcome::Win);
        self.losses += usize::from(outcome == Outcome::Loss);
        self.played.push(Played {
            range: self.current.range(),
            outcome,
            guesses: self.current.turns().len(),
        });
    }

    fn is_recorded(&self) -> bool {
        self.played.len() == self.number
    }

    pub fn start_next_match(&mut self) {
        self.current = self.mode.deal(&self.code, &self.played);
        self.number = self.played.len() + 1;
    }

    pub fn code(&self) -> &GameCode {
        &self.code
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn current(&self) -> &Match {
        &self.current
    }

    pub fn current_mut(&mut self) -> &mut Match {
        &mut self.current
    }

    pub fn match_number(&self) -> usize {
        self.number
    }

    pub fn wins(&self) -> usize {
        self.wins
    }

    pub fn losses(&self) -> usize {
        self.losses
    }
}
