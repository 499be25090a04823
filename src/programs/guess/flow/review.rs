//! The review, in words that a ten-year-old follows.

use crate::common::words::{either, percent, percent_to, t};
use crate::programs::guess::rules::{JudgedGuess, Match, NumberRange, Review, Verdict};
use crate::shell::dialog::{Body, Figures};

/// A match's review, ready to show.
pub struct ReviewText {
    /// "one slip".
    pub headline: String,
    pub summary: String,
    pub guesses: Vec<GuessText>,
    /// Par, slips and luck. There are none where luck plays no part.
    pub figures: Figures,
}

pub struct GuessText {
    pub judged: JudgedGuess,
    /// The numbers that were possible before it.
    pub possible: NumberRange,
    /// "Best.", "Slip." or "Wasted.". There is none where the choice hardly mattered.
    pub label: Option<String>,
    pub words: String,
}

impl ReviewText {
    pub fn of(played: &Match) -> Option<Self> {
        let (review, number) = (Review::of(played)?, played.revealed()?);
        let first_slip = review.guesses.iter().position(|judged| judged.verdict != Verdict::Best);
        let describe = |(index, &judged): (usize, &JudgedGuess)| {
            let possible = played.possible_after(index);
            let (mattered, words) = if played.has_luck() {
                describe_guess(judged, possible)
            } else {
                describe_guess_without_luck(judged, first_slip.is_some_and(|slip| slip < index))
            };
            GuessText { judged, possible, label: mattered.then(|| label(judged.verdict)), words }
        };
        let guesses: Vec<_> = review.guesses.iter().enumerate().map(describe).collect();
        let (headline, summary) = match (played.has_luck(), first_slip) {
            (false, None) => (t!("review-perfect"), t!("review-cornered", number)),
            (false, Some(slip)) => {
                (t!("review-let-go", guess = slip + 1), t!("review-fits", number))
            }
            (true, _) => (
                headline(&review, &guesses),
                t!("review-summary", number, par = percent(review.par)),
            ),
        };
        let summary = if played.was_hinted() { t!("review-hinted", summary) } else { summary };
        let figures = if played.has_luck() { figures(&review) } else { Figures::default() };
        Some(Self { headline, summary, guesses, figures })
    }

    /// All but the headline, as plain text.
    pub fn lines(&self) -> Vec<String> {
        let sentence = |guess: &GuessText| match &guess.label {
            Some(label) => format!("{label} {}", guess.words),
            None => guess.words.clone(),
        };
        let figures = self.figures.lines();
        let figures = (!figures.is_empty()).then(|| format!("{}.", figures.join(". ")));
        let lines = [self.summary.clone()].into_iter().chain(self.guesses.iter().map(sentence));
        lines.chain(figures).map(|line| format!("  {line}")).collect()
    }
}

fn headline(review: &Review, guesses: &[GuessText]) -> String {
    match guesses.len() - review.best_guesses() {
        0 if guesses.iter().any(|guess| guess.label.is_some()) => t!("review-perfect"),
        slips => t!("review-slips", slips),
    }
}

fn figures(review: &Review) -> Figures {
    Figures(vec![
        (t!("review-par"), percent(review.par)),
        (t!("review-slips-figure"), points(-review.slips)),
        (t!("review-luck"), points(review.luck)),
    ])
}

fn label(verdict: Verdict) -> String {
    match verdict {
        Verdict::Best => t!("verdict-best"),
        Verdict::Slip => t!("verdict-slip"),
        Verdict::Wasted => t!("verdict-wasted"),
    }
}

/// Also says whether the choice mattered.
fn describe_guess(judged: JudgedGuess, possible: NumberRange) -> (bool, String) {
    let JudgedGuess { guess, best_low, best_high, .. } = judged;
    let (before, after) = distinct_percents(judged.best_chance, judged.chance);
    let (best, all) = (best_high.abs_diff(best_low) + 1, possible.count());
    match judged.verdict {
        Verdict::Wasted if judged.chance == judged.best_chance => (true, t!("judged-spare", guess)),
        Verdict::Wasted => (true, t!("judged-wasted", guess, before, after)),
        Verdict::Slip => {
            (true, t!("judged-slip", guess, before, after, best = best_guesses(judged)))
        }
        Verdict::Best if all == 1 => (true, t!("judged-only", guess)),
        Verdict::Best if best == all => (false, t!("judged-all-equal", all, after)),
        Verdict::Best if best * 2 > all && judged.best_chance < 1.0 => {
            (false, t!("judged-most-equal", guess, after))
        }
        Verdict::Best => (true, t!("judged-best", guess, after)),
    }
}

/// Against a host that dodges, a win is certain or impossible, so there are no chances to give.
fn describe_guess_without_luck(judged: JudgedGuess, is_already_lost: bool) -> (bool, String) {
    let guess = judged.guess;
    match judged.verdict {
        _ if is_already_lost => (false, t!("judged-gone", guess)),
        Verdict::Best => (true, t!("judged-certain", guess)),
        Verdict::Slip | Verdict::Wasted => {
            (true, t!("judged-let-go", guess, best = best_guesses(judged)))
        }
    }
}

fn best_guesses(judged: JudgedGuess) -> String {
    let (low, high) = (judged.best_low, judged.best_high);
    if high - low < 4 {
        either(&(low..=high).collect::<Vec<_>>())
    } else {
        t!("judged-any-of", low, high)
    }
}

/// Two chances, with enough decimals to show any difference between them.
fn distinct_percents(before: f64, after: f64) -> (String, String) {
    let usual = (percent(before), percent(after));
    if before == after || usual.0 != usual.1 {
        return usual;
    }
    let mut finer =
        (1..12).map(|decimals| (percent_to(before, decimals), percent_to(after, decimals)));
    finer
        .find(|(before, after)| {
            before != after && after.contains(|digit| ('1'..='9').contains(&digit))
        })
        .unwrap_or(usual)
}

/// Percentage points, with their sign.
fn points(share: f64) -> String {
    match (share * 100.0).round() as i64 {
        0 => "0".into(),
        points => format!("{points:+}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_chances_that_differ_are_seen_to() {
        assert_eq!(distinct_percents(0.233, 0.231), ("23.3%".into(), "23.1%".into()));
    }
}
