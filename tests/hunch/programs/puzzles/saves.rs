//! Stars, the puzzle in progress and today's first attempt, across runs and windows.

use std::time::{Duration, UNIX_EPOCH};

use hunch::Headless;
use serde_json::json;
use tempfile::TempDir;

use super::terminal::best_moves;
use crate::support::{assert_in_order, saved};

/// At noon on this day of January 2026. Balloons has the 1st, and Warmer the 2nd.
fn on(day: u64, address: &str, folder: &TempDir) -> Headless {
    let noon = UNIX_EPOCH + Duration::from_secs(1_767_268_800 + (day - 1) * 86_400);
    Headless::at(address).saving_in(folder).with_clock("UTC0", move || noon).unwrap()
}

fn play(day: u64, level: &str, lines: &[impl AsRef<str>], folder: &TempDir) -> String {
    let input: String = lines.iter().flat_map(|line| [line.as_ref(), "\n"]).collect();
    on(day, &format!("#puzzles/{level}"), folder).terminal(input).unwrap()
}

#[test]
fn a_level_keeps_its_place_and_its_best_result_and_no_statistic_changes() {
    let folder = TempDir::new().unwrap();
    play(1, "balloons-1", &["1", "2"], &folder);
    assert!(play(1, "balloons-1", &["3", "4"], &folder).contains("4 guesses: 3 stars"));
    play(1, "balloons-1", &["hint"], &folder);
    assert!(play(1, "balloons-1", &["1", "1", "1", "2", "3", "4"], &folder).contains(": 1 star\n"));
    let guest = &saved(&folder)["guest"];
    assert_eq!(guest["puzzles"], json!({"stars": {"balloons-1": 3}, "days": {}, "attempts": []}));
    assert_eq!(guest["stats"]["matches"], 0);
    play(1, "balloons-1", &["hint"], &folder);
    assert!(play(1, "balloons-1", &["1", "2", "3", "4"], &folder).contains("4 guesses: 2 stars"));
}

#[test]
fn an_impossible_attempt_costs_only_itself() {
    let folder = TempDir::new().unwrap();
    play(1, "echo-1", &["2"], &folder);
    play(1, "clues-1", &["ask 1"], &folder);
    let mut save = saved(&folder);
    save["guest"]["puzzles"]["attempts"][0]["moves"] = json!([i64::MIN]);
    crate::support::write_edited_save(&folder, save);
    assert_in_order(&play(1, "echo-1", &["3"], &folder), &["damaged-1.json", "Guesses used: 1,"]);
    assert!(play(1, "clues-1", &[""; 0], &folder).contains("Is it even? "));
}

#[test]
fn only_the_first_attempt_at_todays_puzzle_counts() {
    let folder = TempDir::new().unwrap();
    let best = best_moves("2026-01-02");
    let said = play(2, "today", &["hint", &best[0], "undo", "restart"], &folder);
    assert_eq!(said.matches("today's puzzle has no Hint").count(), 3, "{said}");
    // It was begun before midnight.
    let said = play(3, "2026-01-02", &best[1..], &folder);
    let marks = format!("\n{}⭐⭐⭐\n", "🟩".repeat(best.len()));
    assert_in_order(
        &said,
        &["3 stars", "2026-01-02, Warmer", &marks, "#puzzles/2026-01-02", "1 day."],
    );
    let first = saved(&folder)["guest"]["puzzles"].clone();
    let poor = vec![best[0].as_str(); best.len() + 2];
    assert_in_order(&play(2, "today", &poor, &folder), &["for practice", &marks, "Not solved"]);
    assert!(play(3, "2026-01-01", &best_moves("2026-01-01"), &folder).contains("3 stars"));
    assert_eq!(saved(&folder)["guest"]["puzzles"], first);
    assert!(play(3, "today", &best_moves("2026-01-03"), &folder).contains("Streak: 2 days."));
}

#[cfg(feature = "window")]
mod in_a_window {
    use super::*;
    use crate::support::driver::Player;

    #[test]
    fn two_windows_are_one_player() {
        let folder = TempDir::new().unwrap();
        let best = best_moves("2026-01-02");
        let mut window = Player::of(on(2, "#puzzles/today", &folder));
        window.activate("Play");
        play(2, "today", &best[..1], &folder);
        window.enter(&best[1]).sees("in another window").activate("OK").sees("is not it");
        play(2, "today", &best[1..], &folder);
        let counted = saved(&folder)["guest"]["puzzles"].clone();
        window.enter(&best[0]).sees("in another window").activate("OK").sees("Practise");
        assert_eq!(saved(&folder)["guest"]["puzzles"], counted);

        let shared = window.copy_with("Share");
        let mut friend = Player::at("");
        friend
            .activate("Play a code")
            .replace_text(&shared)
            .enter("")
            .sees("Warmer, 2 January 2026");
    }
}
