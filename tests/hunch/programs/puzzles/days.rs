//! A day's ending, the hub and Stats, with days from this release and from a version 2 save.

use std::time::{Duration, UNIX_EPOCH};

use bevy::input::keyboard::Key;
use hunch::Headless;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::terminal::{best_moves, hinted_moves};
use crate::dialogs::screen_faults;
use crate::dialogs::screens::{SIZES, folder_with, settle};
use crate::support::driver::Player;
use crate::support::new_york::NewYork;
use crate::support::{holding, saved, terminal};

fn at_noon(day: Date, address: &str, folder: &TempDir) -> Headless {
    let seconds = day.at(12, 0, 0, 0).duration_since(date(1970, 1, 1).into()).as_secs();
    let noon = UNIX_EPOCH + Duration::from_secs(seconds.unsigned_abs());
    Headless::at(address).saving_in(folder).with_clock("UTC0", move || noon).unwrap()
}

fn version_2_save(days: Value, attempts: Value) -> TempDir {
    let mut save: Value =
        serde_json::from_str(include_str!("../../../fixtures/save-version-2.json")).unwrap();
    save["signed_in"] = Value::Null;
    save["guest"]["puzzles"] = json!({"stars": {}, "days": days, "attempts": attempts});
    holding(save.to_string())
}

#[test]
fn one_slip_spoils_one_tile_and_the_ending_comes_back_with_its_review() {
    let folder = TempDir::new().unwrap();
    let day = date(2026, 1, 2);
    // Warmer learns nothing from the same guess twice.
    let first = &best_moves("2026-01-02")[0];
    let moves =
        hinted_moves(vec![first.clone(); 2], |lines| terminal("#puzzles/2026-01-02", lines));
    let mut player = Player::of(at_noon(day, "#puzzles/today", &folder));
    player.activate("Play");
    moves.iter().for_each(|guess| _ = player.enter(guess));
    let ending = "Streak: 1 day. The next puzzle is in 12 h 0 min.";
    player.sees("Solved in 7 guesses: 2 stars").sees("Best moves: 6 of 7.").sees(ending);
    let shared = "Hunch puzzle 2026-01-02, Warmer: 7 guesses, target 6\n\
                  🟩🔶🟩🟩🟩🟩🟩⭐⭐\n#puzzles/2026-01-02";
    assert_eq!(player.copy_with("Share"), shared);
    player.activate("Done").sees("Today's puzzle: Warmer, 2 stars");

    player.activate("Today's puzzle").sees("Solved in 7 guesses: 2 stars").sees(ending);
    player.activate("Review").does_not_see(ending).activate("Play that pile");
    player.enter(first).does_not_see("another window");
    let mut player = Player::of(at_noon(day, "#puzzles/today", &folder));
    player.activate("Review").press(Key::Escape).sees(ending);
    let counted = saved(&folder)["guest"]["puzzle_days"].clone();
    player.activate("Practise");
    best_moves("2026-01-02").iter().for_each(|guess| _ = player.enter(guess));
    player.sees("3 stars").does_not_see(ending);
    assert_eq!(saved(&folder)["guest"]["puzzle_days"], counted);
    assert_eq!(Player::of(at_noon(day, "#puzzles/today", &folder)).copy_with("Share"), shared);
}

#[test]
fn the_time_to_the_next_puzzle_follows_the_clock() {
    let new_york = NewYork::new();
    new_york.set_clock(9, 23, 0).solve_puzzle(9);
    let mut player = Player::of(new_york.open("#puzzles/2024-03-09"));
    player.settle().sees("in 1 h 0 min");
    new_york.set_clock(9, 23, 45);
    player.frames(1).sees("in 0 h 15 min").settle();
    new_york.set_clock(10, 0, 0);
    player
        .frames(2)
        .sees("Today's puzzle is ready")
        .activate("Today's puzzle")
        .sees("10 March 2024");
}

#[test]
fn a_day_of_toll_is_told_in_coins() {
    let folder = TempDir::new().unwrap();
    let is_tolls = |day: &Date| {
        at_noon(*day, "#puzzles/today", &folder).terminal("").unwrap().contains("Toll, ")
    };
    let day = date(2027, 1, 11).series(1.day()).take(60).find(is_tolls).unwrap();
    let later = day.saturating_add(2.days());
    let practise = |lines: &[String]| {
        let folder = TempDir::new().unwrap();
        at_noon(later, &format!("#puzzles/{day}"), &folder).terminal(lines.join("\n")).unwrap()
    };
    let moves = hinted_moves(Vec::new(), practise);
    let said = practise(&moves);
    let (_, after) = said.split_once("Target: ").unwrap();
    let (coins, _) = after.split_once(" coin").unwrap();

    let mut player = Player::of(at_noon(day, "#puzzles/today", &folder));
    player.activate("Play").enter(moves.join("\n")).sees(&format!("Solved for {coins} coin"));
    let shared = player.copy_with("Share");
    assert!(shared.contains(&format!("Toll: {coins} coin")), "{shared}");
}

#[test]
fn the_ending_and_the_chart_fit_every_size() {
    for (text_size, scale) in [("100%", 1.0), ("200%", 2.0)] {
        let folder = folder_with(text_size);
        let day = date(2026, 1, 2);
        at_noon(day, "#puzzles/today", &folder).terminal("2\n".repeat(8)).unwrap();
        let ending = Player::of(at_noon(day, "#puzzles/today", &folder));
        let hub = Player::of(at_noon(day, "", &folder));
        let mut stats = Player::of(at_noon(day, "", &folder));
        stats.activate("Stats").activate("Puzzles").sees("Your latest days");
        for mut player in [ending, hub, stats] {
            for (width, height) in SIZES {
                settle(player.send_size(width, height));
                let faults = screen_faults::all(&mut player, &[], scale);
                assert!(faults.is_empty(), "{width}x{height}, {text_size}: {faults:#?}");
            }
        }
    }
}

#[test]
fn the_days_of_a_version_2_save_show_their_stars() {
    // The target of 2 January is 6.
    for (marks, stars) in [
        ("++++++*", "3 stars"),
        ("++-----*", "2 stars"),
        ("++------*", "1 star"),
        ("++------x", "not solved"),
    ] {
        let folder = version_2_save(json!({"2026-01-02": marks}), json!([]));
        let mut player = Player::of(at_noon(date(2026, 1, 2), "", &folder));
        player.sees(&format!("Today's puzzle: Warmer, {stars}")).activate("Stats");
        player.activate("Puzzles").sees(&format!("2 January 2026, {stars}"));
    }
}

#[test]
fn stats_counts_a_year_of_days_and_charts_the_latest() {
    let days = date(2026, 1, 1).series(1.day()).take(365).map(|day| (day.to_string(), "+--*"));
    let folder = version_2_save(Value::from_iter(days), json!([]));
    let mut player = Player::of(at_noon(date(2026, 12, 31), "", &folder));
    player.activate("Stats").activate("Puzzles").sees("Days played 365").sees("3-star days 0");
    player.sees("18 December 2026").does_not_see("17 December 2026").does_not_see("Matches");
}

#[test]
fn stats_has_each_hosts_stars_and_no_chart_before_the_first_day() {
    let mut player = Player::at("#puzzles/balloons-1");
    player.activate("Play").enter("1\n2\n3\n4").press(Key::Escape).press(Key::Escape);
    player.activate("Stats").activate("Puzzles");
    player.sees("Balloons: 3 of 24 stars").sees("Toll: 0 of 24 stars").does_not_see("latest days");
}

/// The rota has Warmer on this day, which is on the list too.
const LISTED_DAY: Date = date(2027, 1, 15);

#[test]
fn an_attempt_from_version_2_keeps_the_rotas_puzzle_to_its_end() {
    let day = LISTED_DAY;
    let fresh = TempDir::new().unwrap();
    let listed = at_noon(day, "#puzzles/today", &fresh).terminal("").unwrap();
    let attempt = json!({"level": day, "counted": true, "helped": false, "moves": [35]});
    let folder = version_2_save(json!({}), json!([attempt]));
    let kept = at_noon(day, "#puzzles/today", &folder).terminal("").unwrap();
    let request =
        |said: &str| said.lines().find(|line| line.starts_with("Guess a")).map(String::from);
    assert_ne!(request(&kept), request(&listed));

    Player::of(at_noon(day, "#puzzles", &folder)).sees("Today: Warmer");
    let mut player = Player::of(at_noon(day, "", &folder));
    player.sees("Today's puzzle: Warmer, half played").activate("Today's puzzle");
    player.sees("35 is not it");
    for _ in 0..12 {
        if !player.text().contains("Not solved") {
            player.enter(35);
        }
    }
    assert!(player.copy_with("Share").contains("Warmer beat me"));
    assert_eq!(saved(&folder)["guest"]["puzzle_days"]["from_rota"], json!([day]));
    Player::of(at_noon(day, "#puzzles/today", &folder))
        .sees("Warmer, 15 January 2027")
        .sees("Review");
}

#[test]
fn a_finished_day_from_version_2_keeps_the_rotas_puzzle() {
    let hosts = ["Balloons", "Warmer"];
    for (day, host) in date(2027, 1, 14).series(1.day()).zip(hosts) {
        let folder = version_2_save(json!({day.to_string(): "++++*"}), json!([]));
        let mut player = Player::of(at_noon(day, "", &folder));
        player.sees(&format!("Today's puzzle: {host}, 3 stars")).activate("Today's puzzle");
        assert!(player.copy_with("Share").contains(&format!("{host}: 4 guesses")));
        player.activate("Practise").sees("Guess a number").sees(&format!("{host}, "));
    }
}
