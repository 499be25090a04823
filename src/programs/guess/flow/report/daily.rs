//! The Daily's own dialogs: which day it is, and how it went.

use std::cmp::Ordering;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::common::words::{percent, t};
use crate::programs::guess::section::GuessRecords;
use crate::save::DailyMatch;
use crate::shell::clock::calendar::{Today, day_in_digits, day_in_words};
use crate::shell::dialog::{Body, CancelEffect, Choice, Dialog, DialogKind, ShellAction, Tone};
use crate::shell::hub::days::Days;

/// A finished Daily: a row of tiles for each match.
pub struct Tiles(pub Vec<DailyMatch>);

impl Body for Tiles {
    fn lines(&self) -> Vec<String> {
        (1..).zip(&self.0).map(|(number, played)| in_words(number, played)).collect()
    }
}

pub fn in_words(number: usize, played: &DailyMatch) -> String {
    let guesses = played.was_best.len();
    let best = played.was_best.iter().filter(|best| **best).count();
    match played.won {
        true => t!("daily-row-won", number, best, guesses),
        false => t!("daily-row-lost", number, best, guesses),
    }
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
    matches: Vec<DailyMatch>,
    lines: Vec<String>,
    to_share: String,
) -> Dialog {
    let share = Choice { label: t!("share-button"), ..Choice::copy(to_share) };
    let tone = if matches.iter().any(|played| played.won) { Tone::Good } else { Tone::Plain };
    let choices = [calendar(), Choice::new(t!("done"), ShellAction::Leave), share.main()];
    Dialog::new(DialogKind::Notice, title, choices)
        .tone(tone)
        .lines(lines)
        .body(Tiles(matches))
        .on_escape(ShellAction::Leave)
}

/// The streak, and the time to the next Daily.
pub fn streak_and_countdown(today: &Today, days: usize, records: &GuessRecords) -> String {
    let onwards = today.date.series(1.day());
    match onwards.take_while(|day| records.daily.days.contains_key(day)).count() as i64 {
        0 => t!("daily-ready", days),
        // Tomorrow's Daily may have been played already, from a link.
        played => {
            let minutes = today.minutes_left() + (played - 1) * 24 * 60;
            t!("daily-next", days, hours = minutes / 60, minutes = minutes % 60)
        }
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
/// low. A slip has a shape of its own, so the rows need neither a legend nor colour.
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
    let row = |played: &DailyMatch| {
        let marks = played.was_best.iter().map(|was_best| if *was_best { '🟩' } else { '🔶' });
        marks.chain([if played.won { '⭐' } else { '❌' }]).collect()
    };
    let practice = (!counts).then(|| t!("daily-share-practice"));
    [heading]
        .into_iter()
        .chain(practice)
        .chain(matches.iter().map(row))
        .chain([link])
        .collect::<Vec<_>>()
        .join("\n")
}
