//! The player's local date. It is passed in, so that tests can choose it.

use bevy::prelude::*;
use jiff::civil::Date;

use crate::common::text::{quoted, trimmed};
use crate::common::words::t;

pub struct Today {
    pub date: Date,
    pub seconds_left: i64,
}

#[derive(Resource)]
pub struct Calendar(pub Box<dyn Fn() -> Today + Send + Sync>);

impl Calendar {
    pub fn today(&self) -> Today {
        (self.0)()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn following(clock: impl Fn() -> jiff::Zoned + Send + Sync + 'static) -> Self {
        Self(Box::new(move || {
            let now = clock();
            // Not 24 hours less the time of day: the clocks may change tonight.
            let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
            let seconds_left =
                midnight.map_or(0, |midnight| now.duration_until(&midnight).as_secs());
            Today { date: now.date(), seconds_left }
        }))
    }
}

/// Reads year-month-day. An error is a clause.
pub fn read_day(text: &str) -> Result<Date, String> {
    // `26-1-1` would be the year 26, which nobody means.
    let has_whole_year = trimmed(text).split('-').next().is_some_and(|year| year.len() == 4);
    let day = Date::strptime("%Y-%m-%d", trimmed(text)).ok().filter(|_| has_whole_year);
    day.ok_or_else(|| t!("date-unreadable", text = quoted(text)))
}

/// A later day's game is a secret. An error is a clause.
pub fn check_has_come(day: Date, today: Date) -> Result<Date, String> {
    let refusal = || t!("date-to-come", day = day_in_digits(day), today = day_in_digits(today));
    Some(day).filter(|day| *day <= today).ok_or_else(refusal)
}

/// "9 March 2024".
pub fn day_in_words(day: Date) -> String {
    t!("date-in-words", day = day.day(), month = day.month(), year = day.year())
}

/// "March 2024".
pub fn month_in_words(day: Date) -> String {
    t!("month-in-words", month = day.month(), year = day.year())
}

/// "2024-03-09", as the language writes it.
pub fn day_in_digits(date: Date) -> String {
    let [month, day] = [date.month(), date.day()].map(|number| format!("{number:02}"));
    t!("date-in-digits", year = format!("{:04}", date.year()), month, day)
}

pub fn weekday_initial(day: Date) -> String {
    t!("weekday-initial", number = day.weekday().to_monday_one_offset())
}
