//! Climb in the terminal, and in the save.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::terminal::best_moves;
use crate::support::{assert_in_order, command, play, saved, write_edited_save};

/// 2 meets its target of 1 coin, and then 1 is right. Starting with 1 misses it.
pub const RECIPE: &str = "toll/2-1-3";
const HOSTS: [&str; 8] = ["balloons", "warmer", "echo", "fibber", "digits", "clues", "fox", "toll"];

/// The save of a player who knows every host, and has [`RECIPE`] in hand at step 37.
pub fn at_step_37() -> TempDir {
    let folder = TempDir::new().unwrap();
    play(&folder, "#climb", "");
    let mut save = saved(&folder);
    save["guest"]["told"] = HOSTS.map(|host| format!("rule-{host}")).into();
    save["guest"]["climb"] = json!({
        "ascent": {
            "step": 37, "best_step": 44, "has_missed": true, "played": 30, "earlier_steps": [39, 36],
        },
        "in_hand": {"level": RECIPE, "counted": true, "helped": false, "moves": []},
        "recent": [],
        "misses": [],
        "left_out": [],
    });
    write_edited_save(&folder, save);
    folder
}

pub fn climb_in(folder: &TempDir) -> Value {
    saved(folder)["guest"]["climb"].clone()
}

pub fn recipe_in_hand(folder: &TempDir) -> String {
    climb_in(folder)["in_hand"]["level"].as_str().unwrap().into()
}

#[test]
fn a_new_player_warms_up_with_each_host_and_climbs_four_at_a_time() {
    let folder = TempDir::new().unwrap();
    let said = play(&folder, "", "climb\n");
    assert_in_order(&said, &["Step 1\nPuzzle: ", "It does not count", "Guess a"]);
    let mut step = 1;
    while step < 9 {
        let recipe = recipe_in_hand(&folder);
        let before = format!("Step {step}\nPuzzle: {recipe}\n");
        step += if climb_in(&folder)["in_hand"]["counted"] == true { 4 } else { 0 };
        let said = play(&folder, "#climb", &(best_moves(&recipe).join("\n") + "\nnext\n"));
        assert_in_order(&said, &[&before, "3 stars", "next", &format!("Step {step}\nPuzzle: ")]);
    }
    let stats: Value = serde_json::from_str(&command(&folder, "stats --json").out).unwrap();
    assert_eq!([&stats["step"], &stats["best_step"]], [9, 9]);
}

#[test]
fn help_is_refused_and_leaving_keeps_the_puzzle_with_its_moves() {
    let folder = at_step_37();
    let said = play(&folder, "#climb", "hint\nnudge\n1\nundo\nrestart\n");
    assert_eq!(said.matches("In Climb only your first try counts").count(), 4, "{said}");
    let said = play(&folder, "#climb", "2\n3\nrestart\nnext\n");
    let first = format!("Step 37\nPuzzle: {RECIPE}\n");
    assert_in_order(&said, &[&first, "cost a star", "Down 3 steps", "Step 34\nPuzzle: "]);
    assert_eq!(climb_in(&folder)["misses"], json!([{"recipe": RECIPE, "step": 37}]));
    assert_eq!(climb_in(&folder)["ascent"]["best_step"], 44);
}

#[test]
fn a_miss_stays_until_its_target_is_met_and_then_changes_no_step() {
    let folder = at_step_37();
    play(&folder, "#climb", "1\n2\n3\n");
    let address = format!("#puzzles/{RECIPE}");
    assert!(play(&folder, &address, "1\n2\n3\n").contains("2 stars"));
    assert_eq!(climb_in(&folder)["misses"][0]["recipe"], RECIPE);
    play(&folder, &address, &(best_moves(RECIPE).join("\n") + "\n"));
    assert_eq!(climb_in(&folder)["misses"], json!([]));
    assert_eq!(climb_in(&folder)["ascent"]["step"], 34);
}

#[test]
fn the_puzzle_in_hand_cannot_be_tried_out_elsewhere() {
    let folder = at_step_37();
    play(&folder, "#climb", "1\n2\n3\nnext\n");
    let recipe = recipe_in_hand(&folder);
    let said = play(&folder, &format!("#puzzles/{recipe}"), "hint\n");
    assert_in_order(&said, &["waiting for you in Climb", "Step 34", "In Climb only your first"]);
}

#[test]
fn a_puzzle_in_hand_that_is_no_recipe_is_set_aside_and_the_step_stays() {
    let folder = at_step_37();
    let mut save = saved(&folder);
    save["guest"]["climb"]["in_hand"]["level"] = "toll/0".into();
    write_edited_save(&folder, save);
    assert_in_order(&play(&folder, "#climb", ""), &["Step 37\nPuzzle: ", "Guess a"]);
    assert_ne!(recipe_in_hand(&folder), "toll/0");
}

#[test]
fn an_export_carries_the_whole_climb() {
    let folder = at_step_37();
    play(&folder, "#climb", "1\n2\n3\nnext\n");
    command(&folder, "export climb.json");
    let other = TempDir::new().unwrap();
    std::fs::copy(folder.path().join("climb.json"), other.path().join("climb.json")).unwrap();
    command(&other, "import climb.json");
    assert_eq!(climb_in(&other), climb_in(&folder));
}
