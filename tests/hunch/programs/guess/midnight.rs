//! Screens that stay up while the day turns, and the last day of the calendar.

use crate::support::files_under;

/// jiff's own `now` panics on that day, and a test cannot set the system's clock.
#[test]
fn the_clock_is_read_only_through_the_calendar() {
    for file in files_under(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let source = std::fs::read_to_string(&file).unwrap();
        let mut code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let reads_clock =
            code.any(|line| line.contains("Zoned::now") || line.contains("Timestamp::now"));
        assert!(!reads_clock, "{} should call Today::now", file.display());
    }
}

#[cfg(feature = "window")]
mod in_a_window {
    use std::time::{Duration, UNIX_EPOCH};

    use bevy::input::keyboard::Key;
    use hunch::Headless;

    use crate::support::driver::Player;
    use crate::support::new_york::{NINTH, NewYork, TENTH};

    /// It is 23:59 on 9 March, and both games of the day are done.
    fn late_on_the_ninth() -> NewYork {
        let new_york = NewYork::new();
        new_york.set_clock(9, 23, 59).play("#daily", NINTH);
        new_york.solve_puzzle(9);
        new_york
    }

    #[test]
    fn the_hub_turns_and_goes_back_to_rest() {
        let new_york = late_on_the_ninth();
        let mut player = Player::of(new_york.open(""));
        player.settle().sees("Daily: Done").sees(", 3 stars");
        new_york.set_clock(10, 0, 0);
        player
            .frames(1)
            .does_not_see("Done")
            .does_not_see(", 3 stars")
            .sees("1 day running")
            .settle();
        // The computer has slept through a whole day.
        new_york.set_clock(11, 8, 0);
        player.frames(1).does_not_see("running");
    }

    #[test]
    fn the_map_turns() {
        let new_york = late_on_the_ninth();
        let mut player = Player::of(new_york.open("#puzzles"));
        player.sees("Today: done");
        new_york.set_clock(10, 0, 0);
        player.frames(1).does_not_see("Today: done").sees("Today: ");
    }

    #[test]
    fn stats_and_the_calendar_over_it_turn() {
        let new_york = late_on_the_ninth();
        let mut player = Player::of(new_york.open(""));
        player.activate("Stats").sees("Daily streak 1");
        new_york.set_clock(11, 0, 0);
        player.frames(1).sees("Daily streak 0").activate("Calendar").does_not_see("12 March");
        new_york.set_clock(12, 0, 0);
        player.frames(1).sees("12 March").press(Key::Escape).does_not_see("Done");
    }

    #[test]
    fn a_game_of_the_day_that_has_not_begun_becomes_the_new_days() {
        let new_york = late_on_the_ninth();
        let mut daily = Player::of(new_york.open("#daily"));
        daily.sees("You have played today");
        let mut puzzle = Player::of(new_york.open("#puzzles/today"));
        puzzle.sees("9 March 2024").sees("Practise");
        new_york.set_clock(10, 0, 0);
        daily.frames(2).sees("Daily, 10 March 2024").sees("one attempt");
        puzzle.frames(2).sees("10 March 2024").sees("Your first try counts");
    }

    #[test]
    fn the_dailys_ending_counts_down_and_turns() {
        let new_york = NewYork::new();
        let mut player = Player::of(new_york.set_clock(10, 23, 0).open("#daily"));
        for secret in TENTH {
            player.enter("").enter(secret).enter("");
        }
        player.sees("in 1 h 0 min");
        new_york.set_clock(10, 23, 45);
        player.frames(1).sees("in 0 h 15 min");
        new_york.set_clock(11, 0, 0);
        player.frames(1).sees("Daily, 10 March 2024").sees("Today's Daily is ready");
    }

    #[test]
    fn the_last_day_of_the_calendar_plays_and_so_does_any_time_beyond_it() {
        const NOON_ON_THE_LAST_DAY: u64 = 253_402_257_600;
        let open = |address: &str, zone: &str, seconds: u64| {
            let clock = move || UNIX_EPOCH + Duration::from_secs(seconds);
            Headless::at(address).with_clock(zone, clock).unwrap()
        };
        for (zone, seconds) in [
            ("UTC0", NOON_ON_THE_LAST_DAY),
            ("WEST12", NOON_ON_THE_LAST_DAY),
            ("EAST-14", NOON_ON_THE_LAST_DAY),
            ("UTC0", NOON_ON_THE_LAST_DAY * 100),
        ] {
            let matches = [3, 4, 5, 6, 7].map(|guesses| "1\n".repeat(guesses)).join("y\n");
            let said = open("#daily", zone, seconds).terminal(matches).unwrap();
            assert!(
                said.contains("Hunch Daily 9999-12-31") && said.contains("Streak: 1 day."),
                "{said}"
            );
            let said = open("#puzzles/today", zone, seconds).terminal("").unwrap();
            assert!(said.contains("31 December 9999"), "{said}");
        }
        let mut player = Player::of(open("", "UTC0", NOON_ON_THE_LAST_DAY));
        player
            .settle()
            .activate("Stats")
            .activate("Calendar")
            .activate("Earlier")
            .activate("Later");
        player.activate("31 December 9999").sees("one attempt");
    }
}
