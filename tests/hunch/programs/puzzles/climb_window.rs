//! Climb in a window: the mountain, Hosts, My misses, the hub and Stats, and two windows at once.

use bevy::input::keyboard::Key;
use serde_json::json;

use super::climb::{RECIPE, at_step_37, climb_in, recipe_in_hand};
use super::terminal::best_moves;
use crate::dialogs::screen_faults;
use crate::dialogs::screens::{SIZES, folder_with, settle};
use crate::support::driver::Player;
use crate::support::{saved, window, write_edited_save};

/// More than any deal takes.
const DEALING_FRAMES: usize = 3000;

fn meet_target(player: &mut Player) -> &mut Player {
    best_moves(RECIPE).iter().for_each(|guess| _ = player.enter(guess));
    player
}

#[test]
fn the_next_puzzle_is_dealt_ahead_and_one_press_leads_to_it() {
    let folder = at_step_37();
    let mut player = window(&folder, "");
    player.activate("Climb: 37").sees("Step 37").sees("Up one step").activate("Play");
    assert!(player.rests_within(DEALING_FRAMES));
    meet_target(&mut player).sees("On target! Up one step. You are on step 38.");
    assert_ne!(recipe_in_hand(&folder), RECIPE);
    player.activate("Next").sees("Your guess").press(Key::Escape).sees("Step 38");
    player.activate("Close").activate("Stats").activate("Climb");
    player.sees("Best step 44").sees("Your step after each puzzle");
}

#[test]
fn a_miss_has_its_review_and_waits_under_my_misses() {
    let folder = at_step_37();
    let mut player = window(&folder, "#climb");
    player.activate("Play").enter(1).enter(2).enter(3).sees("Down 3 steps");
    player.activate("Review").activate("Try again").enter(1).enter(2).enter(3);
    player.sees("Another try does not change your step").activate("My misses");
    player.activate("1. Toll, step 37").activate("Hint");
    meet_target(&mut player).activate("My misses").sees("Nothing here");
    assert_eq!(climb_in(&folder)["ascent"]["step"], 34);
}

#[test]
fn every_miss_is_on_some_page() {
    let folder = at_step_37();
    let mut save = saved(&folder);
    let miss = |step| json!({"recipe": format!("echo/{step}"), "step": step});
    save["guest"]["climb"]["misses"] = (3..20).map(miss).collect();
    write_edited_save(&folder, save);
    let mut player = window(&folder, "#climb");
    player.activate("My misses").sees("1. Echo, step 19").activate("Older").activate("Older");
    player.sees("17. Echo, step 3").activate("Newer").sees("9. Echo, step 11");
}

#[test]
fn leaving_a_host_out_does_not_dodge_its_puzzle_and_one_host_always_stays() {
    let folder = at_step_37();
    let mut player = window(&folder, "#climb");
    player.activate("Hosts").activate("Toll").sees("Toll already has a puzzle waiting");
    for host in ["Balloons", "Warmer", "Echo", "Fibber", "Digits", "Clues", "Fox"] {
        player.activate(host);
    }
    player.sees("Keep at least one host").activate("OK").activate("Play");
    assert!(meet_target(&mut player).rests_within(DEALING_FRAMES));
    assert!(recipe_in_hand(&folder).starts_with("fox/"));
}

#[test]
fn two_windows_count_a_puzzle_once() {
    let folder = at_step_37();
    let mut first = window(&folder, "#climb");
    let mut second = window(&folder, "#climb");
    first.activate("Play");
    second.activate("Play");
    meet_target(&mut first);
    assert!(second.enter(1).rests_within(DEALING_FRAMES));
    assert!(first.rests_within(DEALING_FRAMES));
    assert_eq!(climb_in(&folder)["ascent"]["step"], 38);
    assert_eq!(climb_in(&folder)["ascent"]["played"], 31);
    assert_eq!(climb_in(&folder)["in_hand"]["moves"], json!([]));
    second.sees("another window");
}

#[test]
fn a_climb_that_is_under_way_fits_every_size() {
    for (text_size, scale) in [("100%", 1.0), ("200%", 2.0)] {
        let folder = at_step_37();
        let mut save = saved(&folder);
        save["settings"] = saved(&folder_with(text_size))["settings"].clone();
        write_edited_save(&folder, save);
        let check = |player: &mut Player| {
            assert!(player.rests_within(DEALING_FRAMES));
            for (width, height) in SIZES.into_iter().rev() {
                settle(player.send_size(width, height));
                let faults = screen_faults::all(player, &[], scale);
                assert!(faults.is_empty(), "{width}x{height}, {text_size}: {faults:#?}");
            }
        };
        let mut player = window(&folder, "");
        check(player.sees("Climb: 37"));
        check(player.activate("Climb: 37").sees("Up one step"));
        check(player.activate("Play").enter(1).enter(2).enter(3).sees("Down 3 steps"));
        check(player.activate("Review").sees("This was better"));
        check(player.activate("Close").activate("Mountain").activate("My misses").sees("1. Toll"));
    }
}

#[test]
fn the_hubs_card_leads_to_the_levels_to_climb_and_to_the_maker() {
    Player::at("").click("Levels").sees("Play Balloons 1");
    Player::at("").click("Climb").sees("Step 1");
    Player::at("").click("Make").sees("Surprise me");
}
