//! The Daily, on a clock that the tests set.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, UNIX_EPOCH};

use hunch::Headless;
use tempfile::TempDir;

use crate::driver::Player;
use crate::{assert_in_order, hunch, last_report, run, saved};

/// The secrets of 9, 10, 11 and 13 March 2024, worked out apart from Hunch.
const NINTH: [i64; 5] = [6, 7, 3, 46, 39];
const TENTH: [i64; 5] = [5, 16, 5, 24, 58];
const ELEVENTH: [i64; 5] = [8, 16, 9, 71, 8];
const THIRTEENTH: [i64; 5] = [6, 16, 2, 59, 1];

/// A player in New York, where the clocks went forward on 10 March 2024.
struct NewYork {
    folder: TempDir,
    seconds: Arc<AtomicU64>,
}

impl NewYork {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), seconds: Arc::default() }
    }

    fn set_clock(&self, day: i8, hour: i8, minute: i8) -> &Self {
        let local = jiff::civil::date(2024, 3, day).at(hour, minute, 0, 0);
        let offset = jiff::tz::offset(if (day, hour) < (10, 2) { -5 } else { -4 });
        self.seconds
            .store(offset.to_timestamp(local).unwrap().as_second() as u64, Ordering::SeqCst);
        self
    }

    fn open(&self, address: &str) -> Headless {
        let seconds = self.seconds.clone();
        let clock = move || UNIX_EPOCH + Duration::from_secs(seconds.load(Ordering::SeqCst));
        Headless::at(address)
            .saving_in(&self.folder)
            .with_clock("EST5EDT,M3.2.0,M11.1.0", clock)
            .unwrap()
    }

    fn play(&self, address: &str, secrets: [i64; 5]) -> String {
        self.open(address).terminal(secrets.map(|secret| secret.to_string()).join("\ny\n")).unwrap()
    }
}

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
fn it_belongs_to_the_day_on_which_it_was_started() {
    let new_york = NewYork::new();
    let mut player = Player::of(new_york.set_clock(9, 23, 59).open("#daily"));
    player.sees("9 March 2024").cancels_and_declines().enter("").does_not_see("Hint");
    new_york.set_clock(10, 0, 1);
    for (number, secret) in (1..).zip(NINTH) {
        player.enter(secret).enter("");
        if number < 5 {
            player.sees(&format!("{number} of 5")).click("Next");
        }
    }
    player.sees("You found 5 of 5!").sees("Today's Daily is ready");
    let shared = player.copy_with("Share");
    assert!(shared.starts_with("Hunch Daily 2024-03-09: won 5 of 5, accuracy"));
    assert_eq!(shared.lines().skip(1).filter(|row| ["🟩⭐", "🔶⭐"].contains(row)).count(), 5);
    assert!(new_york.play("#daily", TENTH).contains("Streak: 2 days"));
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
fn earlier_days_do_not_count_and_later_days_are_refused() {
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

    let mut player = Player::of(new_york.open("#daily/2024-03-12"));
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
