//! A streak follows from the days played, so neither a wrong clock nor a journey can spoil it.

use std::iter::successors;

use jiff::civil::Date;

/// The days in a row that end today, or yesterday while today is still to be played.
pub fn streak_on(today: Date, was_played: impl Fn(Date) -> bool) -> usize {
    let backwards = successors(Some(today), |day| day.yesterday().ok());
    backwards.skip(usize::from(!was_played(today))).take_while(|day| was_played(*day)).count()
}

/// The days in a row that `day`, which was played, is one of.
pub fn streak_through(day: Date, was_played: impl Fn(Date) -> bool) -> usize {
    let forwards = successors(Some(day), |day| day.tomorrow().ok());
    streak_on(forwards.take_while(|day| was_played(*day)).last().unwrap_or(day), was_played)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed_and_ignores_days_to_come() {
        let was_played = |day: Date| [2, 3, 4, 9].contains(&day.day());
        let streaks = [1, 2, 4, 5, 6, 9].map(|day| streak_on(date(2026, 3, day), was_played));
        assert_eq!(streaks, [0, 1, 3, 3, 0, 1]);
        assert_eq!(streak_through(date(2026, 3, 2), was_played), 3);
    }
}
