//! Puzzles in a window: by pointer, by touch and by keyboard alone.

use bevy::input::keyboard::Key;

use super::terminal::best_moves;
use crate::support::driver::Player;

fn begun(level: &str) -> Player {
    let mut player = Player::at(&format!("#puzzles/{level}"));
    player.activate("Play").settle();
    player
}

fn is_painted(player: &mut Player, words: &str) -> bool {
    player.settle().painted_text().iter().any(|text| text.words == words)
}

fn tab_to<'a>(player: &'a mut Player, name: &str) -> &'a mut Player {
    let is_reached = (0..60).any(|_| player.press(Key::Tab).control(name).has_focus);
    assert!(is_reached, "Tab misses {name}");
    player
}

#[test]
fn the_map_offers_the_next_level_and_shows_the_stars_earned() {
    let mut player = Player::at("");
    player.activate("Puzzles").activate("Play Balloons 1").sees("Too high pops a balloon");
    player.activate("Play").settle();
    for number in 1..=4 {
        let tile = format!("Tile {number}");
        player.click(&tile).settle().click(&tile).settle();
    }
    player.sees("Solved in 4 guesses: 3 stars").press(Key::Escape);
    player.sees("Balloons 1: 3 stars").sees("3 of 192 stars").activate("Play Balloons 2");
    // The rule is told once, and is in the menu after that.
    player.sees("Guess a number from 1 to 6").activate("Menu").sees("Too high pops a balloon");
}

#[test]
fn warmer_shows_what_each_answer_would_leave_as_the_player_types() {
    let mut player = begun("warmer-4");
    assert!(is_painted(player.enter(3), "previous guess"));
    player.write("7");
    for note in ["colder: 3 left", "just as far: 1 left", "warmer: 4 left"] {
        assert!(is_painted(&mut player, note), "{note}");
    }
}

#[test]
fn clues_is_played_by_keyboard_alone() {
    let mut player = Player::at("#puzzles");
    tab_to(&mut player, "Clues 1").enter("").settle().enter("").settle();
    assert!(is_painted(tab_to(&mut player, "Is it a square?"), "yes: 2 left"));
    player.enter("").sees("a number times itself").sees("Press it again to ask").settle();
    player.enter("").sees("Is it a square? No").settle();
    tab_to(&mut player, "Undo").enter("").sees("Taken back");
}

#[test]
fn the_review_goes_back_to_the_slip_and_the_idea_follows_three_stars() {
    let mut player = begun("balloons-4");
    player.enter(5).enter(15).enter(14).sees("Not solved").activate("Review");
    player
        .sees("Your second guess cost a star")
        .activate("Try again from here")
        .sees("2 balloons left");
    player.activate("Menu").activate("Restart");
    for guess in best_moves("balloons-4") {
        player.enter(guess);
    }
    player
        .activate("See the idea")
        .sees("Triangular numbers")
        .activate("Next")
        .sees("from 1 to 28");
}

#[test]
fn every_host_is_played_on_the_smallest_phone_and_then_draws_nothing() {
    for host in hunch::unstable::HOSTS.iter().map(|host| host.name) {
        let level = format!("{host}-2");
        let mut player = begun(&level);
        player.click("Keypad").resize(320.0, 568.0).settle();
        for best in best_moves(&level) {
            if let Some(place) = best.strip_prefix("ask ") {
                let hand = ["even", "a multiple of 3", "a multiple of 4", "a factor of 24"];
                let card = format!("Is it {}?", hand[place.parse::<usize>().unwrap() - 1]);
                player.click(&card).settle().click("Ask").settle();
            } else {
                best.chars().for_each(|digit| _ = player.click(&digit.to_string()));
                player.settle().click("Guess").settle();
            }
        }
        assert!(!player.sees("3 stars").wants_another_frame(), "{host}");
    }
}

#[test]
fn trying_again_from_the_first_move_is_a_restart() {
    let mut player = begun("balloons-1");
    player
        .enter(3)
        .activate("Review")
        .sees("Your first guess lost the puzzle")
        .does_not_see("2 stars");
    player.activate("Try again").enter(1).enter(2).enter(3).enter(4);
    player.sees("Solved in 4 guesses: 3 stars");
}

#[test]
fn what_would_cost_a_star_says_so_first() {
    let mut player = Player::at("#puzzles/balloons-4");
    player.sees("With Undo or Hint you can earn 2 stars").activate("Play").settle();
    player.enter(5).enter(15).enter(14).activate("Review").sees("From here you can earn 2 stars");
}
