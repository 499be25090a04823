//! The review, in words that a ten-year-old follows. The exact figures stand apart, as details.

use crate::common::words::{either, percent, percent_to, signed_percent, t};
use crate::programs::guess::rules::{JudgedGuess, Match, NumberRange, Review, SetUp, Verdict};

/// A match's review, ready to show.
pub struct ReviewText {
    pub mood: Mood,
    /// The verdict in a few words, such as "Lucky win!"
    pub headline: String,
    pub summary: String,
    pub guesses: Vec<GuessText>,
    /// The exact chances. Empty where luck plays no part.
    pub details: Vec<String>,
}

/// What the picture beside the headline shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Skilled,
    Lucky,
    Unlucky,
    Escaped,
}

pub struct GuessText {
    pub judged: JudgedGuess,
    /// The numbers that were possible before this guess, and the guesses that were left.
    pub position: SetUp,
    pub words: String,
}

impl ReviewText {
    pub fn of(played: &Match) -> Option<Self> {
        let review = Review::of(played)?;
        let number = played.revealed()?;
        let first_slip = review.guesses.iter().position(|judged| judged.verdict != Verdict::Best);
        let describe = |(index, &judged): (usize, &JudgedGuess)| {
            let position = played.position_before(index);
            let words = if played.has_luck() {
                describe_guess(judged, position.range)
            } else {
                describe_guess_without_luck(judged, first_slip.is_some_and(|slip| slip < index))
            };
            GuessText { judged, position, words }
        };
        let guesses: Vec<_> = review.guesses.iter().enumerate().map(describe).collect();
        let took_skill = guesses.iter().any(|guess| !was_free(guess.judged, guess.position.range));
        let (mood, headline) = match (review.won, first_slip) {
            (true, None) if played.was_hinted() => (Mood::Skilled, t!("verdict-found")),
            (true, None) if took_skill => (Mood::Skilled, t!("verdict-perfect")),
            (true, _) if review.luck > 0.0 => (Mood::Lucky, t!("verdict-lucky")),
            (true, _) => (Mood::Skilled, t!("verdict-found")),
            (false, None) if took_skill => (Mood::Unlucky, t!("verdict-great-unlucky")),
            (false, None) => (Mood::Unlucky, t!("verdict-unlucky")),
            (false, Some(_)) => (Mood::Escaped, t!("verdict-got-away")),
        };
        let summary = match (played.has_luck(), review.won) {
            (true, _) => t!("review-summary", number, chance = how_often(review.par)),
            (false, true) => t!("review-cornered", number),
            (false, false) => t!("review-fits", number),
        };
        let summary = if played.was_hinted() { t!("review-hinted", summary) } else { summary };
        let details = if played.has_luck() { details(&review) } else { Vec::new() };
        Some(Self { mood, headline, summary, guesses, details })
    }

    /// All but the headline, as plain text.
    pub fn lines(&self) -> Vec<String> {
        let story =
            [&self.summary].into_iter().chain(self.guesses.iter().map(|guess| &guess.words));
        let heading = (!self.details.is_empty()).then(|| t!("details"));
        let details = self.details.iter().map(|line| format!("  {line}"));
        story.cloned().chain(heading).chain(details).map(|line| format!("  {line}")).collect()
    }
}

/// A chance in words: "Great guesses find it 7 times in 10."
fn how_often(chance: f64) -> String {
    let is_whole =
        |tries: &u64| (chance * *tries as f64 - (chance * *tries as f64).round()).abs() < 1e-9;
    let exact = [10, 20]
        .into_iter()
        .chain(2..20)
        .find(|tries| is_whole(tries) && chance * *tries as f64 > 0.5);
    let (wins, tries) = match (exact, chance) {
        (_, 1.0..) => return t!("often-always"),
        (Some(tries), _) => {
            return t!("often", wins = (chance * tries as f64).round() as u64, tries);
        }
        (None, 0.95..) => return t!("often-nearly-always"),
        (None, 0.15..) => ((chance * 10.0).round() as u64, 10),
        (None, _) => (1, (1.0 / chance).round() as u64),
    };
    t!("often-about", wins, tries)
}

/// Whether almost any guess would have been as good, so that this one earns no praise.
fn was_free(judged: JudgedGuess, possible: NumberRange) -> bool {
    let best = judged.best_high.abs_diff(judged.best_low) + 1;
    let all = possible.count();
    judged.verdict == Verdict::Best && (best == all || (best * 2 > all && judged.best_chance < 1.0))
}

fn describe_guess(judged: JudgedGuess, possible: NumberRange) -> String {
    let guess = judged.guess;
    match judged.verdict {
        Verdict::Wasted => t!("judged-wasted", guess),
        Verdict::Slip => t!("judged-slip", guess),
        Verdict::Best if possible.count() == 1 => t!("judged-only", guess),
        Verdict::Best if was_free(judged, possible) => t!("judged-most-equal", guess),
        Verdict::Best => t!("judged-best", guess),
    }
}

/// Describes a guess against a host that dodges. A win is then certain or impossible, so the
/// words give no chances.
fn describe_guess_without_luck(judged: JudgedGuess, is_already_lost: bool) -> String {
    let guess = judged.guess;
    match judged.verdict {
        _ if is_already_lost => t!("judged-gone", guess),
        Verdict::Best => t!("judged-certain", guess),
        Verdict::Slip | Verdict::Wasted => {
            t!("judged-let-go", guess, best = best_guesses(judged.best_low, judged.best_high))
        }
    }
}

pub fn best_guesses(low: i64, high: i64) -> String {
    if high - low < 4 {
        either(&(low..=high).collect::<Vec<_>>())
    } else {
        t!("judged-any-of", low, high)
    }
}

/// The review's exact figures. Each is a chance of winning, in percent.
fn details(review: &Review) -> Vec<String> {
    let of_guess = |judged: &JudgedGuess| {
        let guess = judged.guess;
        let (before, after) = distinct_percents(judged.best_chance, judged.chance);
        match judged.chance == judged.best_chance {
            true => t!("details-kept", guess, after),
            false => t!(
                "details-cut",
                guess,
                before,
                after,
                best = best_guesses(judged.best_low, judged.best_high)
            ),
        }
    };
    let sum = t!(
        "details-sum",
        par = percent(review.par),
        slips = signed_percent(-review.slips),
        luck = signed_percent(review.luck)
    );
    review.guesses.iter().map(of_guess).chain([sum]).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_chances_that_differ_are_seen_to() {
        assert_eq!(distinct_percents(0.233, 0.231), ("23.3%".into(), "23.1%".into()));
    }

    #[test]
    fn a_chance_is_told_exactly_where_small_numbers_can() {
        assert_eq!(
            [1.0, 0.7, 0.35, 1.0 / 3.0, 7.0 / 30.0, 63.0 / 64.0, 7.0 / 2e9].map(how_often),
            [
                "every time",
                "7 times in 10",
                "7 times in 20",
                "1 time in 3",
                "about 2 times in 10",
                "nearly every time",
                "about 1 time in 285714286"
            ]
            .map(|often| format!("Great guesses find it {often}."))
        );
    }
}
