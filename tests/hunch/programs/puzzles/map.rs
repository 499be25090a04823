//! The map of hosts and levels, in a window.

use bevy::input::keyboard::Key;

use super::terminal::best_moves;
use crate::support::driver::Player;

#[test]
fn every_level_is_in_view_on_a_small_laptop() {
    let mut player = Player::at("#puzzles");
    player.resize(1366.0, 650.0).settle();
    let screen = player.egui().viewport_rect();
    for level in ["Balloons 1", "Fibber 8", "Digits 5", "Toll 8"] {
        assert!(screen.contains_rect(player.control(level).area), "{level}");
    }
}

#[test]
fn the_map_keeps_its_place_and_its_focus_after_a_level() {
    let mut player = Player::at("#puzzles");
    player.resize(390.0, 720.0).settle().press(Key::PageDown).settle().press(Key::PageDown);
    let before = player.settle().control("Clues 2").area;
    player.click("Clues 2").activate("Play").settle().press(Key::Escape).settle();
    let after = player.control("Clues 2");
    assert!(after.has_focus);
    assert_eq!(after.area, before);
    player.sees("Today: ");
}

#[test]
fn an_idea_stays_on_the_map_once_it_has_been_seen() {
    let mut player = Player::at("#puzzles");
    player.does_not_see("See the idea").activate("Balloons 4").activate("Play").settle();
    for guess in best_moves("balloons-4") {
        player.enter(guess);
    }
    player.activate("See the idea").settle().press(Key::Escape).settle();
    player.does_not_see("Echo: See the idea").activate("Balloons: See the idea");
    player.sees("Triangular numbers").settle().press(Key::Escape).sees("3 of 192 stars");
}
