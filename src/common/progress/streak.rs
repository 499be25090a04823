//! Which days count, and the streak. The streak is computed from the days played, so neither a
//! wrong clock nor a change of time zone can spoil it.

use std::iter::successors;

use jiff::civil::Date;

/// Whether a day's game may be played. Tomorrow's may, as a friend to the east has it already.
pub fn is_open(day: Date, today: Date) -> bool {
    day <= today.tomorrow().unwrap_or(today)
}

/// Whether a first attempt at a day's game counts. Yesterday's does only if it was begun in time.
pub fn counts(day: Date, today: Date, was_begun: bool) -> bool {
    let is_yesterday = today.yesterday().is_ok_and(|yesterday| yesterday == day);
    is_open(day, today) && (day >= today || (is_yesterday && was_begun))
}

/// The days in a row that end today, or yesterday while today is still to be played.
pub fn streak_on(today: Date, was_played: impl Fn(Date) -> bool) -> usize {
    let backwards = successors(Some(today), |day| day.yesterday().ok());
    backwards.skip(usize::from(!was_played(today))).take_while(|day| was_played(*day)).count()
}

/// The length of the streak that includes `day`, which was played.
pub fn streak_through(day: Date, was_played: impl Fn(Date) -> bool) -> usize {
    let forwards = successors(Some(day), |day| day.tomorrow().ok());
    streak_on(forwards.take_while(|day| was_played(*day)).last().unwrap_or(day), was_played)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn today_and_tomorrow_count_and_so_does_yesterday_once_begun() {
        let counting = |was_begun| -> Vec<i8> {
            (1..=9).filter(|day| counts(date(2026, 3, *day), date(2026, 3, 5), was_begun)).collect()
        };
        assert_eq!(counting(false), [5, 6]);
        assert_eq!(counting(true), [4, 5, 6]);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed_and_ignores_days_to_come() {
        let was_played = |day: Date| [2, 3, 4, 9].contains(&day.day());
        let streaks = [1, 2, 4, 5, 6, 9].map(|day| streak_on(date(2026, 3, day), was_played));
        assert_eq!(streaks, [0, 1, 3, 3, 0, 1]);
        assert_eq!(streak_through(date(2026, 3, 2), was_played), 3);
    }
}
