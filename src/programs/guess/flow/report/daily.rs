//! The Daily's own dialogs: which day it is, and how it went.

use std::cmp::Ordering;

use jiff::civil::Date;

use crate::common::words::{percent, t};
use crate::save::DailyMatch;
use crate::shell::clock::calendar::{day_in_digits, day_in_words};
use crate::shell::dialog::{CancelEffect, Choice, Dialog, DialogKind, ShellAction, Tone};
use crate::shell::hub::day_result::{Countdown, DayResult, TileRow, done_and_share};
use crate::shell::hub::days::Days;

/// The answer that opens the report from the ending, at the last match's review.
#[derive(Clone, PartialEq)]
pub struct ReviewDaily;

fn rows(matches: &[DailyMatch]) -> Vec<TileRow> {
    let row = |(number, played): (usize, &DailyMatch)| {
        let guesses = played.was_best.len();
        let best = played.was_best.iter().filter(|best| **best).count();
        let spoken = match played.won {
            true => t!("daily-row-won", number, best, guesses),
            false => t!("daily-row-lost", number, best, guesses),
        };
        TileRow { was_best: played.was_best.clone(), stars: played.won.into(), spoken }
    };
    (1..).zip(matches).map(row).collect()
}

fn calendar() -> Choice {
    Choice::new(t!("daily-earlier-days"), Days::Show).aside()
}

/// The dialog before the first match. `begin` is the answer that starts the match.
pub fn introduction(day: Date, today: Date, begin: impl Send + Sync + 'static) -> Dialog {
    let lines = match day.cmp(&today) {
        Ordering::Less => vec![t!("daily-earlier")],
        Ordering::Equal => vec![t!("daily-rules"), t!("daily-one-attempt")],
        Ordering::Greater => vec![t!("daily-tomorrow"), t!("daily-one-attempt")],
    };
    Dialog::notice(t!("daily-day", day = day_in_words(day)), begin)
        .lines(lines)
        .offering([calendar()])
        .cancel_effect(CancelEffect::JustLeaves)
}

/// The one screen that a Daily ends on, and that it shows for the rest of its day.
pub fn ending(
    title: String,
    matches: &[DailyMatch],
    countdown: Countdown,
    to_share: String,
) -> Dialog {
    let tone = if matches.iter().any(|played| played.won) { Tone::Good } else { Tone::Plain };
    Dialog::new(DialogKind::Notice, title, done_and_share(to_share))
        .offering([calendar()])
        .tone(tone)
        .body(DayResult { stars: None, rows: rows(matches), countdown })
        .on_escape(ShellAction::Leave)
}

pub fn countdown_wording(streak: String, wait: Option<(i64, i64)>) -> String {
    match wait {
        Some((hours, minutes)) => t!("daily-next", streak, hours, minutes),
        None => t!("daily-ready", streak),
    }
}

pub fn score(matches: &[DailyMatch]) -> String {
    t!(
        "daily-score",
        wins = matches.iter().filter(|played| played.won).count(),
        matches = matches.len()
    )
}

/// The result as text to paste in a chat. It gives away no number, nor whether a guess was high or
/// low.
pub fn text_to_share(day: Date, matches: &[DailyMatch], counts: bool, link: String) -> String {
    let guesses = || matches.iter().flat_map(|played| &played.was_best);
    let accuracy =
        guesses().filter(|was_best| **was_best).count() as f64 / guesses().count().max(1) as f64;
    let wins = matches.iter().filter(|played| played.won).count();
    let heading = t!(
        "daily-share",
        day = day_in_digits(day),
        wins,
        matches = matches.len(),
        accuracy = percent(accuracy)
    );
    let practice = (!counts).then(|| t!("daily-share-practice"));
    [heading]
        .into_iter()
        .chain(practice)
        .chain(rows(matches).iter().map(TileRow::to_share))
        .chain([link])
        .collect::<Vec<_>>()
        .join("\n")
}
