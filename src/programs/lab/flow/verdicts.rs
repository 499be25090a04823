//! The verdict on a die, in the player's words.

use super::readings::group_name;
use crate::common::words::{in_groups, percent, t};
use crate::programs::lab::rules::{Fairness, Judged, Judgement, Pattern, Verdict};

/// A smaller chance is not worth its digits.
const SMALLEST_CHANCE: f64 = 1e-9;

pub fn word(verdict: Verdict) -> String {
    match verdict {
        Verdict::TooFew => t!("verdict-too-few"),
        Verdict::LooksFair => t!("verdict-looks-fair"),
        Verdict::Suspect => t!("verdict-suspect"),
        Verdict::Unfair => t!("verdict-unfair"),
    }
}

pub fn named(name: &str, verdict: Verdict) -> String {
    t!("verdict-named", name, verdict = word(verdict))
}

/// The verdict's title for a group, or for all the throws if `part` is `None`.
pub fn title(judgement: &Judgement, part: Option<usize>) -> String {
    let verdict = judgement.part(part).fairness.verdict;
    match (part, verdict) {
        (Some(group), _) => named(&group_name(&judgement.names[group]), verdict),
        (None, _) if !judgement.groups.is_empty() => named(&t!("die-all"), verdict),
        (None, _) if judgement.whole.fairness.model.dice > 1 => {
            named(&t!("die-sums-title"), verdict)
        }
        (None, Verdict::TooFew) => t!("die-too-few"),
        (None, Verdict::LooksFair) => t!("die-looks-fair"),
        (None, Verdict::Suspect) => t!("die-suspect"),
        (None, Verdict::Unfair) => t!("die-unfair"),
    }
}

/// `face` names the face at a place.
pub fn reasons(
    Judged { fairness: die, pattern }: &Judged,
    face: impl Fn(usize) -> String,
) -> Vec<String> {
    let dice = die.model.dice;
    let sums = (dice > 1).then(|| t!("die-sums", dice));
    let Some(chance) = die.chance else {
        let least = die.fewest_throws();
        let more = die.fewest_throws() - die.throws;
        return sums.into_iter().chain([t!("die-needs", least, more)]).collect();
    };
    let furthest = die.furthest_off();
    let seen = die.counts[furthest];
    let expected = die.expected(furthest).round() as u64;
    let is_even = die.counts.iter().all(|count| *count == seen);
    let furthest = (!is_even).then(|| t!("die-furthest", face = face(furthest), seen, expected));
    let outlook = match die.verdict {
        Verdict::LooksFair if die.is_excused() => Some(t!("die-excused")),
        Verdict::LooksFair => (dice == 1).then(|| what_could_hide(die)),
        Verdict::Suspect => Some(t!("die-settle", more = rounded_up(die.throws_to_settle()))),
        Verdict::TooFew | Verdict::Unfair => None,
    };
    [sums, Some(how_often(chance)), furthest, outlook, pattern.map(order)]
        .into_iter()
        .flatten()
        .collect()
}

/// Each face, and how often it came up.
pub fn counts(counts: impl Iterator<Item = (String, u64)>) -> String {
    let each: Vec<_> = counts.map(|(face, count)| t!("die-count", face, count)).collect();
    t!("die-counts", counts = each.join("; "))
}

/// How many of the groups are suspect or worse, if any has a verdict.
pub fn standing_out(judgement: &Judgement) -> Option<String> {
    let odd =
        judgement.groups.iter().filter(|die| die.fairness.verdict >= Verdict::Suspect).count();
    let judged = judgement.compared;
    (judged > 1).then(|| t!("die-stand-out", odd, judged))
}

/// The warning for numbers that passed the test frame but do not look fair as throws.
pub fn doubt(judgement: &Judgement) -> Vec<String> {
    let worst = judgement.worst_group();
    let chance = judgement.part(worst).fairness.chance.map(how_often);
    let warning = t!("samples-doubt");
    let verdict = t!("sentence", clause = title(judgement, worst));
    [warning, verdict].into_iter().chain(chance).collect()
}

fn how_often(chance: f64) -> String {
    match chance {
        0.95.. => t!("die-chance-usual"),
        0.25.. => t!("die-chance-tenths", times = (chance * 10.0).round() as u64),
        SMALLEST_CHANCE.. => t!("die-chance", times = in_groups(two_figures(1.0 / chance))),
        _ => t!("die-chance-tiny", times = in_groups(two_figures(1.0 / SMALLEST_CHANCE))),
    }
}

fn what_could_hide(die: &Fairness) -> String {
    let share = die.could_hide();
    match (1.0 / share) as u32 {
        0 | 1 if share > 0.75 => t!("die-hide-times", times = (1.0 + share).round() as u64),
        2 => t!("die-hide-half"),
        3 => t!("die-hide-third"),
        4 => t!("die-hide-quarter"),
        _ => t!("die-hide-percent", share = percent(share)),
    }
}

fn order(pattern: Pattern) -> String {
    match pattern {
        Pattern::Linked => t!("die-order-linked"),
        Pattern::Repeats(cell) => {
            let seen = cell.seen;
            let expected = cell.expected.round() as u64;
            if seen < expected {
                t!("die-order-few", seen, expected)
            } else {
                t!("die-order-many", seen, expected)
            }
        }
    }
}

fn two_figures(number: f64) -> i128 {
    let unit = 10f64.powf((number.log10().floor() - 1.0).max(0.0));
    ((number / unit).round() * unit) as i128
}

/// Rounds up to one significant figure.
fn rounded_up(number: f64) -> u64 {
    let unit = 10f64.powf(number.log10().floor());
    ((number / unit).ceil() * unit) as u64
}
