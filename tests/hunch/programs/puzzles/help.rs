//! Help in a window: a hint's two steps, the review, its practice, the idea and the rule.

use bevy::input::keyboard::Key;

use crate::support::driver::Player;

/// Balloons 3, solved one guess over its target, because the second jump was too short.
fn at_the_review() -> Player {
    let mut player = Player::at("#puzzles/balloons-3");
    player.activate("Play").settle();
    for guess in [4, 5, 8, 9, 10] {
        player.enter(guess);
    }
    player.sees("2 stars").activate("Review").settle();
    player
}

#[test]
fn hint_nudges_first_and_then_shows_the_move() {
    let mut player = Player::at("#puzzles/balloons-3");
    player.activate("Play").activate("Hint").sees("count up from 1 in time").does_not_see("Try 4");
    player.activate("Show me").sees("Try 4").enter("").sees("4 is too low");
    player.activate("Hint").sees("count up from 5 in time");
}

#[test]
fn a_long_list_of_codes_has_a_dialog_of_its_own() {
    let mut player = Player::at("#puzzles/digits-8");
    player.activate("Play").activate("Hint").sees("These 120 codes fit: 123, 124,");
    player.activate("OK").does_not_see("codes fit").activate("Show me").sees("Try 123");
}

#[test]
fn the_review_sets_the_piles_of_two_moves_side_by_side() {
    let mut player = at_the_review();
    player.sees("That left too many").sees("That pile needs 3 guesses, and you had 2 left");
    player.sees("5 is too low: 5 left").sees("Needs 3 guesses: 1 too many");
    player.sees("This was better").sees("7 is too low: 3 left");
    assert!(!player.wants_another_frame());
    player.click("Close").sees("Solved in 5 guesses: 2 stars");
}

#[test]
fn practice_leads_back_to_the_review_and_counts_for_nothing() {
    let mut player = at_the_review();
    player.activate("Play that pile").sees("You have 2 guesses for this pile");
    player.press(Key::Escape).sees("That left too many").activate("Play that pile");
    player.enter(8).enter(9).enter(10).sees("That took 3 guesses").activate("Review");
    // A second miss would have offered the idea.
    player.sees("That left too many").does_not_see("The idea");
    player.activate("Play that pile").enter(8).activate("Menu").activate("All puzzles");
    player.activate("Balloons 3: 2 stars").sees("Too high pops one!").does_not_see("practice");
}

#[test]
fn the_idea_is_offered_after_two_misses_with_one_host() {
    let mut player = Player::at("#puzzles/balloons-1");
    player.activate("Play").enter(3).does_not_see("See the idea").activate("Restart").enter(3);
    player.activate("See the idea").sees("Triangular numbers").activate("OK").sees("Not solved");
    player.activate("Review").activate("The idea").sees("Triangular numbers").press(Key::Escape);
    player.sees("That was too risky").activate("Try again").enter(3).does_not_see("See the idea");
}

#[test]
fn a_host_tells_its_rule_once_even_if_nothing_was_solved() {
    let mut player = Player::at("#puzzles/echo-1");
    player.sees("one guess late").activate("Play").press(Key::Escape).activate("Echo 2");
    player.sees("Guess a number from 1 to 7").does_not_see("one guess late");
    player.activate("Menu").sees("one guess late");
}
