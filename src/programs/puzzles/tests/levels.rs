//! The names of levels, and the map.

use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::play::{all_levels, level};
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Level, LevelError, Progress, Stars};

const TODAY: Date = date(2026, 12, 26);

fn read(text: &str) -> Result<Level, LevelError> {
    Level::read(HOSTS, text, TODAY)
}

#[test]
fn a_level_is_read_from_its_name_in_any_case() {
    for level in all_levels().chain([Date::MIN, TODAY].map(|day| Level::of_day(HOSTS, day))) {
        assert_eq!(read(&format!(" {level}\n").to_uppercase()), Ok(level));
    }
    assert_eq!(read("Today").unwrap().to_string(), "2026-12-26");
}

#[test]
fn each_refusal_of_a_name_gives_its_cause() {
    assert_eq!(read("ballons-1"), Err(LevelError::UnknownName("\"ballons-1\"".into())));
    let host = level("echo-1").host();
    assert_eq!(read("echo-9"), Err(LevelError::NoSuchLevel { host, number: "\"9\"".into() }));
    assert_eq!(read("echo"), Err(LevelError::NoSuchLevel { host, number: "\"\"".into() }));
    for text in ["2026-02-30", "2026-01-31T10:00", "20260131"] {
        assert_eq!(read(text), Err(LevelError::NotADate(format!("\"{text}\""))));
    }
    assert_eq!(read("2026-12-27"), Ok(level("2026-12-27")));
    assert_eq!(read("2026-12-28"), Err(LevelError::DayToCome(date(2026, 12, 28))));
}

#[test]
fn the_next_level_is_the_same_hosts() {
    assert_eq!(level("echo-7").next(), Some(level("echo-8")));
    assert_eq!([level("echo-8").next(), level("2026-01-31").next()], [None, None]);
}

#[test]
fn the_map_keeps_each_levels_best_result() {
    let mut progress = Progress::default();
    for count in [1, 3, 2] {
        progress.record(level("balloons-1"), Stars::from_count(count).unwrap());
    }
    progress.record(level("balloons-3"), Stars::One);
    progress.record(level("2026-01-31"), Stars::Three);
    assert_eq!(progress.total_stars(), 4);
    assert_eq!(progress.next_unsolved(HOSTS), Some(level("balloons-2")));
}

proptest! {
    #![proptest_config(crate::common::seeded(256))]

    #[test]
    fn any_text_is_a_levels_own_name_or_refused(
        text in "echo-[-+0-9]{0,2}|-?[0-9]{4,6}-[01][0-9]-[0-3][0-9]|\\PC{0,12}",
    ) {
        if let Ok(level) = Level::named(HOSTS, &text) {
            prop_assert_eq!(level.to_string(), text);
        }
    }
}
