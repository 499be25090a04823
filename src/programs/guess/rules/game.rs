//! A game: the match being played, and those before it. It takes a move, and records the match
//! that the move ends.

use super::mind_reader::{self, Contradiction};
use super::record::Match;
use super::review::Review;
use super::set_up::SetUp;
use super::turn::{Answer, Outcome};
use super::values::{NumberRange, RuleError};
use crate::common::code::GameCode;
use crate::common::progress::totals::Totals;

/// All that a match may depend on.
pub struct Deal<'a> {
    pub code: &'a GameCode,
    pub set_up: SetUp,
    /// The match's number, counted from 1.
    pub number: usize,
    /// The first level, and one more for each win since.
    pub level: usize,
}

/// Gives the next match, or `None` once the game is over. There is always a first.
pub type Dealer = fn(Deal) -> Option<Match>;

/// One line of the report.
#[derive(Debug, Clone, PartialEq)]
pub struct Played {
    pub range: NumberRange,
    pub outcome: Outcome,
    pub guesses: usize,
    /// The whole match. A game that was saved and continued keeps only its latest ones.
    pub record: Option<Match>,
}

#[derive(Debug, Clone)]
pub struct Game {
    dealer: Dealer,
    code: GameCode,
    set_up: SetUp,
    first_level: usize,
    /// The number of the last match, if the game is to end before its dealer ends it.
    last_match: Option<usize>,
    played: Vec<Played>,
    current: Match,
    /// The current match's number, counted from 1.
    number: usize,
    wins: usize,
    losses: usize,
    totals: Totals,
}

impl Game {
    pub fn new(dealer: Dealer, code: GameCode, set_up: SetUp) -> Self {
        let first = dealer(Deal { code: &code, set_up, number: 1, level: 1 });
        Self {
            dealer,
            code,
            set_up,
            first_level: 1,
            last_match: None,
            played: Vec::new(),
            current: first.expect("every mode has a first match"),
            number: 1,
            wins: 0,
            losses: 0,
            totals: Totals::default(),
        }
    }

    /// Plays a guess in the current match. A refused guess costs nothing.
    pub fn guess(&mut self, number: i64) -> Result<Answer, RuleError> {
        self.current.guess(number).inspect(|_| self.record_if_over())
    }

    pub fn guess_typed(&mut self, text: &str) -> Result<Answer, RuleError> {
        self.current.guess_typed(text).inspect(|_| self.record_if_over())
    }

    /// Takes the player's answer to the host's guess, unless it cannot be true.
    pub fn hear(&mut self, answer: Answer) -> Result<(), Contradiction> {
        if self.is_recorded() {
            return Ok(());
        }
        mind_reader::hear(&mut self.current, answer).inspect(|()| self.record_if_over())
    }

    /// Forgets the turn at this index and those after it, unless the match is over.
    pub fn take_back(&mut self, turn: usize) {
        if !self.is_recorded() {
            self.current.take_back(turn);
        }
    }

    pub fn take_hint(&mut self) -> i64 {
        self.current.take_hint()
    }

    /// Puts an unfinished match in the report. One with no guess is left out.
    pub fn give_up(&mut self) {
        if !self.is_recorded() && !self.current.turns().is_empty() {
            self.record();
        }
    }

    /// Deals the current match again, unless something has been guessed in it.
    pub fn change_set_up(&mut self, set_up: SetUp) {
        if self.current.turns().is_empty() {
            self.set_up = set_up;
            self.deal_next();
        }
    }

    /// Starts a game that has not begun at another level. `None` if there is no such level.
    pub fn start_at(&mut self, level: usize) -> Option<()> {
        let first = Deal { code: &self.code, set_up: self.set_up, number: 1, level };
        let has_begun = !self.played.is_empty() || !self.current.turns().is_empty();
        if has_begun {
            return None;
        }
        self.current = (self.dealer)(first)?;
        self.first_level = level;
        Some(())
    }

    pub fn end_after(&mut self, matches: usize) {
        self.last_match = Some(matches);
    }

    /// Deals the next match. `None` if the current match is not over, or was the last.
    pub fn start_next_match(&mut self) -> Option<()> {
        self.current.revealed()?;
        self.deal_next()
    }

    /// Goes past a match of which a save has kept only the result.
    pub fn skip_match(&mut self, won: bool, guesses: usize) -> Option<()> {
        self.add_line(if won { Outcome::Win } else { Outcome::Loss }, guesses, None);
        self.deal_next()
    }

    /// Sets the totals of a restored game, whose skipped matches cannot be reviewed again.
    pub fn with_totals(self, totals: Totals) -> Self {
        Self { totals, ..self }
    }

    fn record_if_over(&mut self) {
        if self.current.outcome() != Outcome::Unfinished {
            self.record();
        }
    }

    fn record(&mut self) {
        if self.current.has_luck()
            && let Some(review) = Review::of(&self.current)
        {
            self.totals = self.totals.plus(review.totals());
        }
        self.add_line(
            self.current.outcome(),
            self.current.turns().len(),
            Some(self.current.clone()),
        );
    }

    fn add_line(&mut self, outcome: Outcome, guesses: usize, record: Option<Match>) {
        self.wins += usize::from(outcome == Outcome::Win);
        self.losses += usize::from(outcome == Outcome::Loss);
        self.played.push(Played { range: self.current.range(), outcome, guesses, record });
    }

    fn is_recorded(&self) -> bool {
        self.played.len() == self.number
    }

    fn next_match(&self) -> Option<Match> {
        let number = self.played.len() + 1;
        if self.last_match.is_some_and(|last| number > last) {
            return None;
        }
        (self.dealer)(Deal {
            code: &self.code,
            set_up: self.set_up,
            number,
            level: self.first_level + self.wins,
        })
    }

    fn deal_next(&mut self) -> Option<()> {
        self.current = self.next_match()?;
        self.number = self.played.len() + 1;
        Some(())
    }

    /// Whether the last match has been played.
    pub fn is_complete(&self) -> bool {
        self.current.revealed().is_some() && self.next_match().is_none()
    }

    pub fn code(&self) -> &GameCode {
        &self.code
    }

    pub fn set_up(&self) -> SetUp {
        self.set_up
    }

    pub fn first_level(&self) -> usize {
        self.first_level
    }

    pub fn last_match(&self) -> Option<usize> {
        self.last_match
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn current(&self) -> &Match {
        &self.current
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

    pub fn totals(&self) -> Totals {
        self.totals
    }
}
