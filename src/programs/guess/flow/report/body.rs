//! The body of a report: a line for each match, one review, and the totals.

use crate::common::parsing::number::read_integer;
use crate::common::typed_words::after_command;
use crate::common::words::t;
use crate::programs::guess::flow::review::ReviewText;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::stats::totals_in_words;
use crate::programs::guess::rules::{Outcome, Played};
use crate::shell::dialog::{AnyAnswer, Body};

const REVIEW_COMMAND: &str = "review";

pub struct Report {
    pub game: RunningGame,
    /// The code that opens this game again.
    pub code: String,
    /// The index of the match whose review is included in the report's text.
    pub reviewed: Option<usize>,
    /// Whether the player chose that match's row in a window.
    pub was_chosen: bool,
    /// Whether this is the last report, so that a second try would have none to come back to.
    pub is_final: bool,
}

/// The answer that opens the review of the match with this index.
pub struct OpenReview(pub usize);

/// Like `OpenReview`, but sent from a window, where the report stays up and keeps its focus.
pub struct ShowReview(pub usize);

impl Report {
    pub fn has_reviews(&self) -> bool {
        self.game.is_guessed_by_player() && !self.game.withholds_advice()
    }

    pub fn review(&self, index: usize) -> Option<ReviewText> {
        if !self.has_reviews() {
            return None;
        }
        let line = self.game.played().get(index)?;
        ReviewText::of(line.record.as_ref()?)
    }

    pub fn review_lines(&self) -> Vec<String> {
        let Some((index, review)) = self.reviewed.and_then(|at| Some((at, self.review(at)?)))
        else {
            return Vec::new();
        };
        let heading = t!("report-review", number = index + 1, headline = review.headline);
        [heading].into_iter().chain(review.lines()).collect()
    }

    pub fn code_line(&self) -> Option<String> {
        (self.game.is_guessed_by_player() && !self.game.is_assigned())
            .then(|| t!("report-code", code = self.code))
    }

    pub fn totals(&self) -> Vec<String> {
        if self.game.withholds_advice() { Vec::new() } else { totals_in_words(self.game.totals()) }
    }
}

impl Body for Report {
    fn lines(&self) -> Vec<String> {
        let numbered = (1..).zip(self.game.played());
        let lines = numbered.map(|(number, played)| line(number, played));
        lines.chain(self.review_lines()).chain(self.totals()).chain(self.code_line()).collect()
    }

    fn is_long(&self) -> bool {
        true
    }

    fn understand(&self, line: &str) -> Option<AnyAnswer> {
        if !self.has_reviews() {
            return None;
        }
        let matches = self.game.played().len() as i64;
        let number = after_command(line, REVIEW_COMMAND)?;
        Some(AnyAnswer::new(OpenReview(read_integer(&number, 1..=matches).ok()? as usize - 1)))
    }

    fn command(&self) -> Option<&'static str> {
        (self.has_reviews() && self.game.played().len() > 1).then_some(REVIEW_COMMAND)
    }
}

pub fn line(number: usize, played: &Played) -> String {
    let result = match played.outcome {
        Outcome::Win => t!("report-line-win"),
        Outcome::Loss => t!("report-line-loss"),
        Outcome::Unfinished => t!("report-line-unfinished"),
    };
    t!(
        "report-line",
        number,
        low = played.range.low(),
        high = played.range.high(),
        result,
        guesses = played.guesses
    )
}
