//! The list of days' puzzles. It is a released format: every date keeps its puzzle for good.

use jiff::civil::{Date, date};

/// The Monday on which the list begins. Earlier days come from the rota.
pub const FIRST_LISTED_DAY: Date = date(2027, 1, 11);

/// A recipe on each line, in whole weeks.
pub const DAY_LIST: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/days.txt"));

/// The recipe of a day from [`FIRST_LISTED_DAY`] on. The list starts again when it ends.
pub fn recipe_of(day: Date) -> &'static str {
    let days = day.duration_since(FIRST_LISTED_DAY).as_hours() / 24;
    let line = days.rem_euclid(DAY_LIST.lines().count() as i64);
    DAY_LIST.lines().nth(line as usize).expect("the line is in the list")
}
