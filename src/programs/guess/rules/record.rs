//! A match, kept as the record of its guesses and answers. All else is derived from that.

use super::host::Host;
use super::set_up::SetUp;
use super::turn::{Answer, Outcome, Turn};
use super::values::{Guess, GuessesLeft, NumberRange, RuleError, Secret};

/// One search for one number.
///
/// ```
/// use hunch::{Answer, GuessesLeft, Match, NumberRange, Outcome, Secret};
///
/// let secret = Secret::new(4, NumberRange::new(1, 10)?)?;
/// let mut played = Match::new(secret, GuessesLeft::new(3)?);
/// assert_eq!(played.guess(7)?, Answer::TooHigh);
/// assert_eq!(played.still_possible(), NumberRange::new(1, 6)?);
/// assert_eq!(played.guess(4)?, Answer::Correct);
/// assert_eq!(played.outcome(), Outcome::Win);
/// # Ok::<(), hunch::RuleError>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Match {
    host: Host,
    allowed: GuessesLeft,
    turns: Vec<Turn>,
    was_hinted: bool,
}

impl Match {
    /// A match with no guess made yet.
    pub fn new(secret: Secret, allowed: GuessesLeft) -> Self {
        Self::hosted(Host::Honest(secret), allowed)
    }

    pub(crate) fn hosted(host: Host, allowed: GuessesLeft) -> Self {
        Self { host, allowed, turns: Vec::new(), was_hinted: false }
    }

    /// Spends a guess. A refused one costs nothing.
    pub fn guess(&mut self, number: i64) -> Result<Answer, RuleError> {
        self.play(Guess::new(number, self.range())?)
    }

    /// Like [`guess`](Self::guess), for what a player typed.
    pub(crate) fn guess_typed(&mut self, text: &str) -> Result<Answer, RuleError> {
        self.play(Guess::read(text, self.range())?)
    }

    fn play(&mut self, guess: Guess) -> Result<Answer, RuleError> {
        let guess = guess.number();
        if self.outcome() != Outcome::Unfinished {
            return Err(RuleError::MatchOver(guess));
        }
        let answer = self.host.answer(guess, self.still_possible());
        self.turns.push(Turn { guess, answer });
        Ok(answer)
    }

    /// Adds a turn that the player answered, unless it would leave no number.
    pub(super) fn add_if_possible(&mut self, turn: Turn) -> bool {
        let is_possible = turn.narrow(self.still_possible()).is_some();
        self.turns.extend(is_possible.then_some(turn));
        is_possible
    }

    /// Forgets the turn at this index, and those after it.
    pub(super) fn take_back(&mut self, turn: usize) {
        self.turns.truncate(turn);
    }

    /// The middle of what is left, which is always among the best guesses.
    pub(crate) fn take_hint(&mut self) -> i64 {
        self.was_hinted = true;
        self.still_possible().middle()
    }

    pub(crate) fn was_hinted(&self) -> bool {
        self.was_hinted
    }

    /// Whether luck plays a part. It does only if the secret was drawn beforehand.
    pub(crate) fn has_luck(&self) -> bool {
        matches!(self.host, Host::Honest(_))
    }

    /// The numbers that the match started with.
    pub fn range(&self) -> NumberRange {
        self.host.range()
    }

    /// The numbers that fit every answer so far.
    pub fn still_possible(&self) -> NumberRange {
        self.possible_after(self.turns.len())
    }

    /// The numbers that fit the first `turns` answers.
    pub(crate) fn possible_after(&self, turns: usize) -> NumberRange {
        let narrow = |open, turn: &Turn| turn.narrow(open).unwrap_or(open);
        self.turns.iter().take(turns).fold(self.range(), narrow)
    }

    /// The numbers that were possible, and the guesses that were left, before a turn.
    pub(crate) fn position_before(&self, turn: usize) -> SetUp {
        SetUp { range: self.possible_after(turn), guesses: self.allowed.after(turn) }
    }

    /// How many guesses may still be made.
    pub fn guesses_left(&self) -> GuessesLeft {
        self.allowed.after(self.turns.len())
    }

    /// Won, lost or still going.
    pub fn outcome(&self) -> Outcome {
        match self.turns.last() {
            Some(Turn { answer: Answer::Correct, .. }) => Outcome::Win,
            _ if self.guesses_left().count() == 0 => Outcome::Loss,
            _ => Outcome::Unfinished,
        }
    }

    pub(crate) fn allowed(&self) -> GuessesLeft {
        self.allowed
    }

    pub(crate) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The number, once the match is over and it may be shown.
    pub(crate) fn revealed(&self) -> Option<i64> {
        (self.outcome() != Outcome::Unfinished).then(|| self.host.number(self.still_possible()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn hiding(number: i64) -> Match {
        let range = NumberRange::new(1, 10).unwrap();
        Match::new(Secret::new(number, range).unwrap(), GuessesLeft::clamped(3))
    }

    #[test]
    fn a_ruled_out_guess_is_spent_and_a_refused_one_is_not() {
        let mut played = hiding(4);
        assert_eq!(played.guess(7), Ok(Answer::TooHigh));
        assert!(played.guess(11).is_err());
        assert_eq!(played.guess(9), Ok(Answer::TooHigh));
        assert_eq!(played.guesses_left().count(), 1);
        assert_eq!(played.still_possible().to_string(), "1 to 6");
    }

    proptest! {
        #![proptest_config(crate::common::seeded(256))]

        #[test]
        fn the_secret_stays_possible_and_hidden_until_the_end(
            secret in 1..=10i64,
            guesses in prop::collection::vec(1..=10i64, 4),
        ) {
            let mut played = hiding(secret);
            for &guess in &guesses {
                let was_over = played.revealed().is_some();
                prop_assert_eq!(played.guess(guess).is_err(), was_over);
                prop_assert!(played.still_possible().contains(secret));
            }
            prop_assert_eq!(played.outcome() == Outcome::Win, guesses[..3].contains(&secret));
            prop_assert_eq!(played.revealed(), Some(secret));
        }
    }
}
