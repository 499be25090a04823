//! The review, in words that a ten-year-old follows.

use crate::rules::guess::{JudgedGuess, Match, NumberRange, Review, Totals, Verdict};
use crate::rules::text::{counted, either};

/// A match's review, ready to show.
pub struct Told {
    /// "one slip".
    pub headline: String,
    pub summary: String,
    pub guesses: Vec<ToldGuess>,
    /// Par, slips and luck, each with its name. There are none where luck plays no part.
    pub figures: Vec<(&'static str, String)>,
}

pub struct ToldGuess {
    pub judged: JudgedGuess,
    /// The numbers that were possible before it.
    pub possible: NumberRange,
    /// "Best.", "Slip." or "Wasted.". It is empty where the choice hardly mattered.
    pub label: &'static str,
    pub words: String,
}

impl Told {
    pub fn of(played: &Match) -> Option<Self> {
        let review = Review::of(played)?;
        let first_slip = review.guesses.iter().position(|judged| judged.verdict != Verdict::Best);
        let tell = |(index, &judged): (usize, &JudgedGuess)| {
            let possible = played.possible_after(index);
            let (label, words) = if played.has_luck() {
                tell_guess(judged, possible)
            } else {
                tell_devious_guess(judged, first_slip.is_some_and(|slip| slip < index))
            };
            ToldGuess { judged, possible, label, words }
        };
        let guesses: Vec<_> = review.guesses.iter().enumerate().map(tell).collect();
        let number = played.revealed()?;
        let hint = if played.was_hinted() { " You had a hint." } else { "" };
        if !played.has_luck() {
            let (headline, summary) = match first_slip {
                None => ("perfect play".into(), format!("You cornered {number}.{hint}")),
                Some(slip) => (
                    format!("guess {} let it go", slip + 1),
                    format!("{number} fits every answer.{hint}"),
                ),
            };
            return Some(Self { headline, summary, guesses, figures: Vec::new() });
        }
        let earned_praise = guesses.iter().any(|told| !told.label.is_empty());
        let headline = match guesses.len() - review.best_guesses() {
            0 if earned_praise => "perfect play".into(),
            0 => "no slips".into(),
            1 => "one slip".into(),
            slips => format!("{slips} slips"),
        };
        let figures = vec![
            ("Best play", percent(review.par)),
            ("Slips", points(-review.slips)),
            ("Luck", points(review.luck)),
        ];
        let summary = format!("It was {number}. Best play wins {}.{hint}", percent(review.par));
        Some(Self { headline, summary, guesses, figures })
    }

    /// All but the headline, as plain text.
    pub fn lines(&self) -> Vec<String> {
        let guesses = self.guesses.iter().map(|told| format!("  {}", told.sentence()));
        let figures: Vec<_> =
            self.figures.iter().map(|(name, value)| format!("{name} {value}")).collect();
        let figures = (!figures.is_empty()).then(|| format!("  {}.", figures.join(". ")));
        [format!("  {}", self.summary)].into_iter().chain(guesses).chain(figures).collect()
    }
}

impl ToldGuess {
    pub fn sentence(&self) -> String {
        format!("{} {}", self.label, self.words).trim_start().into()
    }
}

fn tell_guess(judged: JudgedGuess, possible: NumberRange) -> (&'static str, String) {
    let JudgedGuess { guess, best_low, best_high, .. } = judged;
    let (before, after) = told_apart(judged.best_chance, judged.chance);
    let (best, all) = (best_high.abs_diff(best_low) + 1, possible.count());
    let kept = format!("{} would have kept it.", best_guesses(judged));
    match judged.verdict {
        Verdict::Wasted if judged.chance == judged.best_chance => {
            ("Wasted.", format!("{guess} was already ruled out, but you had a guess to spare."))
        }
        Verdict::Wasted => (
            "Wasted.",
            format!("{guess} was already ruled out. Your chance fell from {before} to {after}."),
        ),
        Verdict::Slip => {
            ("Slip.", format!("{guess} cut your chance from {before} to {after}. {kept}"))
        }
        Verdict::Best if all == 1 => ("Best.", format!("{guess} was the only number left.")),
        Verdict::Best if best == all => {
            ("", format!("The {all} numbers left were equally good: a {after} chance."))
        }
        Verdict::Best if best * 2 > all && judged.best_chance < 1.0 => {
            ("", format!("Almost any guess was as good as {guess}: a {after} chance."))
        }
        Verdict::Best => ("Best.", format!("{guess} kept your chance at {after}.")),
    }
}

/// Against the Devious host a win is certain or impossible, so there are no chances to give.
fn tell_devious_guess(judged: JudgedGuess, is_already_lost: bool) -> (&'static str, String) {
    let guess = judged.guess;
    let let_go = format!("{guess} let the win go. {} would have kept it.", best_guesses(judged));
    match judged.verdict {
        _ if is_already_lost => ("", format!("At {guess} the win had already gone.")),
        Verdict::Best => ("Best.", format!("{guess} kept the win certain.")),
        Verdict::Slip => ("Slip.", let_go),
        Verdict::Wasted => ("Wasted.", let_go),
    }
}

fn best_guesses(judged: JudgedGuess) -> String {
    let (low, high) = (judged.best_low, judged.best_high);
    if high - low < 4 {
        either(&(low..=high).collect::<Vec<_>>())
    } else {
        format!("Any of {low} to {high}")
    }
}

/// The game's totals.
pub fn totals(totals: &Totals) -> Vec<String> {
    let Some(accuracy) = totals.accuracy() else { return Vec::new() };
    let guesses = counted(totals.guesses, "guess", "guesses");
    let luck = match totals.luck {
        luck if luck >= 0.05 => format!("good luck gave you {luck:.1}"),
        luck if luck <= -0.05 => format!("bad luck cost you {:.1}", -luck),
        _ => "luck made no difference".into(),
    };
    let slips = match totals.slips {
        slips if slips >= 0.05 => format!("Slips cost you {slips:.1}"),
        0.0 => "Slips cost you nothing".into(),
        _ => "Slips cost you almost nothing".into(),
    };
    vec![
        format!(
            "Accuracy {}: {} of {guesses} could not be beaten.",
            percent(accuracy),
            totals.best_guesses
        ),
        format!(
            "Best play would win about {:.1} of {}. {slips}, and {luck}.",
            totals.par, totals.matches
        ),
    ]
}

/// Never 0% for a small chance, nor 100% for a large one.
pub fn percent(chance: f64) -> String {
    let decimals = (0..9).find(|&decimals| {
        let scale = 10f64.powi(decimals + 2);
        let rounded = (chance * scale).round() / scale;
        rounded == chance || (0.0 < rounded && rounded < 1.0)
    });
    percent_to(chance, decimals.unwrap_or(9) as usize)
}

fn percent_to(chance: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", chance * 100.0)
}

/// Two chances, with enough decimals to show any difference between them.
fn told_apart(before: f64, after: f64) -> (String, String) {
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
    fn a_chance_is_never_rounded_to_certain_or_impossible() {
        let said = [0.0, 3.7e-9, 0.004, 0.7, 0.9996, 1.0].map(percent);
        assert_eq!(said, ["0%", "0.0000004%", "0.4%", "70%", "99.96%", "100%"]);
        assert_eq!(told_apart(0.233, 0.231), ("23.3%".into(), "23.1%".into()));
    }
}
