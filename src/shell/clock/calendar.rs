//! The player's local date. It is passed in, so that tests can choose it.

#[cfg(not(target_arch = "wasm32"))]
use std::time::{SystemTime, UNIX_EPOCH};

use bevy::prelude::*;
use jiff::civil::Date;
#[cfg(not(target_arch = "wasm32"))]
use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use crate::common::errors::LocalizedError;
use crate::common::progress::streak::is_open;
use crate::common::text::{quoted, trimmed};
use crate::common::words::t;

pub struct Today {
    pub date: Date,
    pub seconds_left: i64,
}

impl Today {
    /// The minutes until midnight, rounded up.
    pub fn minutes_left(&self) -> i64 {
        (self.seconds_left + 59) / 60
    }

    /// How long until [`minutes_left`](Self::minutes_left) or the date changes.
    pub fn seconds_to_next_minute(&self) -> u64 {
        self.seconds_left.unsigned_abs().saturating_sub(1) % 60 + 1
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Today {
    /// Today by the system's clock. `jiff::Zoned::now` would panic from late on 9999-12-30.
    pub fn now() -> Self {
        Self::at(SystemTime::now(), &TimeZone::system())
    }

    /// A time beyond either end of the calendar falls on its first or last day.
    pub fn at(time: SystemTime, zone: &TimeZone) -> Self {
        // Timestamps end about a day before dates do, so what lies beyond is added in local time.
        let limit = if time < UNIX_EPOCH { Timestamp::MIN } else { Timestamp::MAX };
        let nearest = Timestamp::try_from(time).unwrap_or(limit);
        let beyond = SignedDuration::system_until(nearest.into(), time).unwrap_or_default();
        let local = zone.to_datetime(nearest).saturating_add(beyond);
        // Measure to the real midnight where possible, as daylight saving may change tonight.
        let left = match local.date().tomorrow().and_then(|day| day.to_zoned(zone.clone())) {
            Ok(midnight) => nearest.duration_until(midnight.timestamp()),
            Err(_) => local.duration_until(local.end_of_day()),
        };
        Self { date: local.date(), seconds_left: left.as_secs() }
    }
}

#[derive(Resource)]
pub struct Calendar(pub Box<dyn Fn() -> Today + Send + Sync>);

impl Calendar {
    pub fn today(&self) -> Today {
        (self.0)()
    }
}

#[derive(Debug)]
pub enum DateError {
    Unreadable(String),
    NotYet { day: Date, today: Date },
}

impl LocalizedError for DateError {
    fn message(&self) -> String {
        match self {
            Self::Unreadable(text) => t!("date-unreadable", text = quoted(text)),
            Self::NotYet { day, today } => {
                t!("date-to-come", day = day_in_digits(*day), today = day_in_digits(*today))
            }
        }
    }
}

/// Reads year-month-day.
pub fn read_day(text: &str) -> Result<Date, DateError> {
    // `26-1-1` would be the year 26, which nobody means.
    let has_whole_year = trimmed(text).split('-').next().is_some_and(|year| year.len() == 4);
    match Date::strptime("%Y-%m-%d", trimmed(text)) {
        Ok(day) if has_whole_year => Ok(day),
        _ => Err(DateError::Unreadable(text.into())),
    }
}

/// Refuses a day after tomorrow, whose game is still a secret.
pub fn check_is_open(day: Date, today: Date) -> Result<(), DateError> {
    if is_open(day, today) { Ok(()) } else { Err(DateError::NotYet { day, today }) }
}

/// Formats a day as "9 March 2024".
pub fn day_in_words(day: Date) -> String {
    t!("date-in-words", day = day.day(), month = day.month(), year = day.year())
}

/// Formats a month as "March 2024".
pub fn month_in_words(day: Date) -> String {
    t!("month-in-words", month = day.month(), year = day.year())
}

/// Formats a day in digits, such as "2024-03-09", as the language writes it.
pub fn day_in_digits(date: Date) -> String {
    let [month, day] = [date.month(), date.day()].map(|number| format!("{number:02}"));
    t!("date-in-digits", year = format!("{:04}", date.year()), month, day)
}

pub fn weekday_initial(day: Date) -> String {
    t!("weekday-initial", number = day.weekday().to_monday_one_offset())
}
