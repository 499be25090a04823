//! A game: the match being played, and those before it.

use super::mode::Mode;
use super::record::{Match, Outcome};
use super::review::{Review, Totals};
use super::values::NumberRange;
use crate::rules::code::GameCode;

/// One line of the report.
#[derive(Debug, Clone, PartialEq)]
pub struct Played {
    pub range: NumberRange,
    pub outcome: Outcome,
    pub guesses: usize,
    /// A game that was saved and continued has this only for its latest matches.
    pub record: Option<Match>,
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
    totals: Totals,
}

impl Game {
    pub fn new(mode: Mode, code: GameCode) -> Self {
        let current = mode.deal(&code, 1, 0).expect("every mode has a first match");
        Self {
            mode,
            code,
            played: Vec::new(),
            current,
            number: 1,
            wins: 0,
            losses: 0,
            totals: Totals::default(),
        }
    }

    /// Puts the current match in the report, once. A match with no guess is left out.
    pub fn record_match(&mut self) {
        if self.is_recorded() || self.current.turns().is_empty() {
            return;
        }
        if let Some(review) = Review::of(&self.current).filter(|_| self.current.has_luck()) {
            self.totals.add(&review);
        }
        self.record_line(
            self.current.outcome(),
            self.current.turns().len(),
            Some(self.current.clone()),
        );
    }

    pub(super) fn record_line(&mut self, outcome: Outcome, guesses: usize, record: Option<Match>) {
        self.wins += usize::from(outcome == Outcome::Win);
        self.losses += usize::from(outcome == Outcome::Loss);
        self.played.push(Played { range: self.current.range(), outcome, guesses, record });
    }

    fn is_recorded(&self) -> bool {
        self.played.len() == self.number
    }

    fn deal_next(&self) -> Option<Match> {
        self.mode.deal(&self.code, self.played.len() + 1, self.wins)
    }

    /// Whether the mode has no more matches to give.
    pub fn is_complete(&self) -> bool {
        self.current.revealed().is_some() && self.deal_next().is_none()
    }

    /// `None` if there is no next match.
    pub fn start_next_match(&mut self) -> Option<()> {
        (self.current, self.number) = (self.deal_next()?, self.played.len() + 1);
        Some(())
    }

    /// Deals the current match again, by another mode. Nothing must have been guessed in it.
    pub fn change_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.start_next_match();
    }

    pub(super) fn with_totals(self, totals: Totals) -> Self {
        Self { totals, ..self }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The current match's level, in a mode that has levels.
    pub fn level(&self) -> Option<usize> {
        let is_won = self.current.outcome() == Outcome::Win;
        (self.mode == Mode::Devious).then(|| self.wins + usize::from(!is_won))
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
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
