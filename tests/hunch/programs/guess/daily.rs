//! The Daily, on a clock that the tests set.

use crate::support::new_york::{ELEVENTH, NINTH, NewYork, TENTH, THIRTEENTH};
use crate::support::{assert_in_order, hunch, last_report, run};

#[test]
fn three_days_over_a_clock_change_make_a_streak_and_a_gap_ends_it() {
    let player = NewYork::new();
    let days = [
        ((9, 23, 30), NINTH, "Streak: 1 day. The next Daily is in 0 h 30 min."),
        ((10, 0, 30), TENTH, "Streak: 2 days. The next Daily is in 22 h 30 min."),
        ((11, 23, 59), ELEVENTH, "Streak: 3 days."),
        ((13, 12, 0), THIRTEENTH, "Streak: 1 day."),
    ];
    for ((day, hour, minute), secrets, standing) in days {
        let said = player.set_clock(day, hour, minute).play("#daily", secrets);
        assert_in_order(
            &said,
            &["5 wins in 5 matches", &format!("2024-03-{day:02}: won 5 of 5"), standing],
        );
    }
}

#[test]
fn leaving_keeps_the_place_and_gives_no_second_attempt() {
    let new_york = NewYork::new();
    let open = || new_york.set_clock(9, 12, 0).open("#daily");
    let wrong = NINTH[0] % 10 + 1;
    open().terminal(format!("{wrong}\nquit\nyes\n")).unwrap();
    open().terminal("no\n").unwrap();
    let rest = NINTH.map(|secret| secret.to_string()).join("\ny\n");
    let said = open().terminal(format!("yes\nhint\n{rest}")).unwrap();
    assert_in_order(&said, &["Continue", "2 guesses left", "\"hint\" is not a number"]);
    assert_eq!(last_report(&said)[0], "Match 1: 1 to 10, win, 2 guesses");
    assert_eq!(last_report(&said)[4], "Match 5: 1 to 150, win, 1 guess");
    for address in ["#daily", "#daily/2024-03-09"] {
        let again = new_york.play(address, NINTH);
        assert!(again.contains("You have played today") && !again.contains("Guess a number"));
    }
}

#[test]
fn the_json_counts_dailies_alone() {
    let folder = tempfile::TempDir::new().unwrap();
    let said = |arguments: &str, input: String| {
        run(hunch(arguments).env("HUNCH_DATA_DIR", folder.path()).write_stdin(input)).out
    };
    // Solved or not, the day's puzzle keeps the streak.
    said("puzzles --console --level today", (1..=999).map(|guess| format!("{guess}\n")).collect());
    assert!(said("stats", String::new()).contains("Daily streak: 1"));
    assert!(said("stats --json", String::new()).contains("\"daily_streak\": 0"));
}

#[cfg(feature = "window")]
mod in_a_window {
    use bevy::input::keyboard::Key;

    use super::*;
    use crate::programs::puzzles::best_moves;
    use crate::support::driver::Player;
    use crate::support::saved;

    /// From a match's prompt. It wins each match at once, and stops at the last one's result.
    fn win_matches(player: &mut Player, secrets: &[i64]) {
        for (index, secret) in secrets.iter().enumerate() {
            if index > 0 {
                player.enter("").click("Next");
            }
            player.enter(secret);
        }
    }

    #[test]
    fn it_belongs_to_the_day_on_which_it_was_started() {
        let new_york = NewYork::new();
        let mut player = Player::of(new_york.set_clock(9, 23, 59).open("#daily"));
        player.sees("9 March 2024").enter("").does_not_see("Hint");
        new_york.set_clock(10, 0, 1);
        for (number, secret) in (1..).zip(NINTH) {
            player.enter(secret).enter("");
            if number < 5 {
                player.sees(&format!("{number} of 5")).click("Next");
            }
        }
        player.sees("You found 5 of 5!").sees("Today's Daily is ready");
        player.click("Review").sees("5 of 5").sees("It was 39").does_not_see("Share");
        player.click("OK").sees("You found 5 of 5!");
        let shared = player.copy_with("Share");
        assert!(shared.starts_with("Hunch Daily 2024-03-09: won 5 of 5, accuracy"));
        assert_eq!(shared.lines().skip(1).filter(|row| ["🟩⭐", "🔶⭐"].contains(row)).count(), 5);
        assert!(new_york.play("#daily", TENTH).contains("Streak: 2 days"));
    }

    #[test]
    fn earlier_days_do_not_count_and_days_after_tomorrow_are_refused() {
        let new_york = NewYork::new();
        let said = new_york.set_clock(11, 9, 0).play("#daily/2024-03-10", TENTH);
        assert_in_order(
            &said,
            &[
                "does not count",
                "recorded",
                "is practice",
                "won 5 of 5",
                "for practice",
                "Streak: 0 days",
            ],
        );
        assert_eq!(saved(&new_york.folder)["guest"]["stats"]["matches"].as_u64().unwrap_or(0), 0);

        let mut player = Player::of(new_york.open("#daily/2024-03-13"));
        player.sees("has not come yet").enter("").click("Daily").click("Earlier days");
        player.sees("March 2024").does_not_see("12 March").does_not_see("10 March 2024, played");
        player.click("9 March 2024").sees("Daily, 9 March 2024").sees("does not count");
        new_york.play("#daily", ELEVENTH);
        let mut player = Player::of(new_york.open("#daily"));
        player.sees("You have played today").click("Earlier days").sees("11 March 2024, played");

        for (arguments, cause) in [
            ("daily --date 2999-01-01", "not come yet"),
            ("daily --date 2023-02-30", "not a date"),
            ("classic --date 2024-01-01", "only daily"),
        ] {
            let ran = run(&mut hunch(arguments));
            assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
        }
    }

    #[test]
    fn yesterdays_unfinished_daily_waits_and_keeps_the_streak() {
        let new_york = NewYork::new();
        Player::of(new_york.set_clock(9, 23, 58).open("#daily")).enter("").enter(NINTH[0]);
        let said = new_york.set_clock(10, 0, 5).open("#daily").terminal("no\n1\n").unwrap();
        assert_in_order(&said, &["still counts for your streak", "10 March 2024"]);
        let finish = |secrets: &[i64]| {
            let moves: String = secrets.iter().map(|secret| format!("y\n{secret}\n")).collect();
            new_york.open("#daily").terminal(format!("yes\n{moves}")).unwrap()
        };
        assert_in_order(&finish(&TENTH), &["2024-03-10: won 5 of 5", "Streak: 1 day."]);
        assert_in_order(&finish(&NINTH[1..]), &["2024-03-09: won 5 of 5", "Streak: 2 days."]);
    }

    #[test]
    fn the_streak_follows_from_the_days_whatever_the_clock_did() {
        let ahead = NewYork::new();
        ahead.set_clock(13, 12, 0).play("#daily", THIRTEENTH);
        Player::of(ahead.set_clock(30, 12, 0).open("#daily")).enter("").enter(1);
        for (day, secrets, streak) in [(9, NINTH, 1), (10, TENTH, 2), (11, ELEVENTH, 3)] {
            let said = ahead.set_clock(day, 12, 0).play("#daily", secrets);
            assert!(said.contains(&format!("Streak: {streak} day")), "{said}");
        }
        let westward = NewYork::new();
        westward.set_clock(10, 12, 0).play("#daily", TENTH);
        westward.set_clock(9, 12, 0).play("#daily", NINTH);
        assert!(westward.set_clock(11, 12, 0).play("#daily", ELEVENTH).contains("Streak: 3 days"));
        assert_eq!(saved(&westward.folder)["guest"]["daily"]["best_streak"], 3);
    }

    #[test]
    fn every_screen_has_one_streak_of_dailies_and_puzzles() {
        let new_york = NewYork::new();
        assert!(new_york.set_clock(9, 12, 0).solve_puzzle(9).contains("Streak: 1 day."));
        assert!(new_york.set_clock(10, 12, 0).play("#daily", TENTH).contains("Streak: 2 days."));
        assert!(new_york.set_clock(11, 12, 0).solve_puzzle(11).contains("Streak: 3 days."));
        let mut player = Player::of(new_york.open(""));
        player.sees("3 days running").activate("Stats").sees("Daily streak 3").press(Key::Escape);
        player.activate("Puzzles").sees("Streak: 3 days.");
    }

    #[test]
    fn cancel_at_the_fifth_result_leads_to_the_ending() {
        let new_york = NewYork::new();
        let mut player = Player::of(new_york.set_clock(9, 12, 0).open("#daily"));
        win_matches(player.enter(""), &NINTH);
        player
            .press(Key::Escape)
            .click("Yes")
            .does_not_see("another window")
            .sees("You found 5 of 5!");
        assert_eq!(saved(&new_york.folder)["guest"]["stats"]["matches"], 5);

        let moves = TENTH.map(|secret| secret.to_string()).join("\ny\n");
        let said = new_york.set_clock(10, 12, 0).open("#daily").terminal(moves + "\nquit\nyes\n");
        assert!(!said.unwrap().contains("another window"));
    }

    #[test]
    fn cancel_says_that_the_place_is_kept_and_keeps_it() {
        let new_york = NewYork::new();
        let mut player = Player::of(new_york.set_clock(9, 12, 0).open("#daily"));
        player.press(Key::Escape).sees("Play Classic").activate("Daily").enter("").enter(1);
        player.click("Cancel").sees("Your place is kept").does_not_see("End the match");
        player.click("No").sees("1 is too low").press(Key::Escape).click("Yes");
        player.sees("Daily: Half played").activate("Daily").sees("Continue your game?");
        player.press(Key::Escape).activate("Daily").click("Continue").sees("1 is too low");
        player.enter(NINTH[0]).press(Key::Escape).sees("Your place is kept").click("No");
        player.enter("").sees("1 of 5").press(Key::Escape).sees("Your place is kept");
    }

    #[test]
    fn yesterdays_half_played_daily_counts_from_the_hub_and_from_the_calendar() {
        for way_in in
            [&["Yesterday's Daily"][..], &["Stats", "Calendar", "9 March 2024, half played"]]
        {
            let new_york = NewYork::new();
            Player::of(new_york.set_clock(9, 20, 0).open("#daily")).enter("").enter(1);
            let mut player = Player::of(new_york.set_clock(10, 9, 0).open(""));
            player.sees("Yesterday's Daily: Half played");
            for button in way_in {
                player.activate(button);
            }
            player.sees("still counts").click("Continue").sees("1 is too low");
            win_matches(&mut player, &NINTH);
            player.enter("").sees("Daily, 9 March 2024").sees("Streak: 1 day.");
            player.does_not_see("practice").click("Done").does_not_see("Yesterday's");
        }
    }

    #[test]
    fn a_daily_left_for_two_days_is_practice_and_its_ending_says_its_date() {
        let new_york = NewYork::new();
        Player::of(new_york.set_clock(9, 20, 0).open("#daily")).enter("").enter(1);
        Player::of(new_york.set_clock(11, 9, 0).open("")).does_not_see("Half played");
        let mut player = Player::of(new_york.open("#daily/2024-03-09"));
        win_matches(player.enter(""), &NINTH);
        player
            .enter("")
            .sees("You found 5 of 5!")
            .sees("Daily, 9 March 2024")
            .sees("does not count");
    }

    #[test]
    fn yesterdays_half_played_puzzle_is_on_the_hub() {
        let new_york = NewYork::new();
        let best = best_moves("2024-03-09");
        new_york.set_clock(9, 20, 0).open("#puzzles/today").terminal(&best[0]).unwrap();
        Player::of(new_york.open("")).sees("Today's puzzle: Fibber, half played");
        let mut player = Player::of(new_york.set_clock(10, 9, 0).open(""));
        player.activate("Yesterday's puzzle").sees("Menu").does_not_see("Hint");
    }

    #[test]
    fn a_link_to_tomorrow_opens_and_counts_for_its_own_day() {
        let new_york = NewYork::new();
        let said = new_york.set_clock(9, 12, 0).play("#daily/2024-03-10", TENTH);
        assert_in_order(
            &said,
            &["counts for tomorrow", "2024-03-10: won 5 of 5", "Streak: 0 days."],
        );
        assert!(!said.contains("practice"), "{said}");
        assert!(!new_york.play("#daily/2024-03-10", TENTH).contains("Guess a number"));
        let said = new_york.play("#daily", NINTH);
        assert!(said.contains("Streak: 1 day. The next Daily is in 36 h 0 min."), "{said}");
        assert!(new_york.solve_puzzle(11).contains("has not come yet"));

        let said = new_york.set_clock(10, 12, 0).play("#daily", TENTH);
        assert_in_order(&said, &["You have played today", "Streak: 2 days."]);
        assert_in_order(&new_york.solve_puzzle(11), &["counts for tomorrow", "Streak: 2 days."]);
        Player::of(new_york.set_clock(11, 12, 0).open(""))
            .sees("Today's puzzle: Clues, 3 stars")
            .sees("3 days running");
    }
}
