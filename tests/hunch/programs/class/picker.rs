//! A teacher picks the puzzles of a class game.

use tempfile::TempDir;

use crate::support::driver::Player;
use crate::support::{holding, window};

/// Waits until every puzzle is dealt and rated.
fn rested(teacher: &mut Player) -> &mut Player {
    assert!(teacher.rests_within(2000));
    teacher.does_not_see("Thinking")
}

fn picker() -> Player {
    let mut teacher = Player::at("#class");
    rested(teacher.activate("Puzzles"));
    teacher
}

#[test]
fn each_puzzle_says_how_hard_it_is_and_the_choice_survives_a_look_at_the_form() {
    let mut teacher = picker();
    teacher.sees("Easy\nTarget: 4 guesses").activate("Balloons 2").activate("Balloons 3");
    teacher.activate("1. Balloons 2").activate("Next").sees("Chosen: Balloons 3");
    teacher.sees("Title, if you like").activate("Cancel").sees("1. Balloons 3");
}

#[test]
fn a_ninth_puzzle_is_refused() {
    let mut teacher = picker();
    (1..=8).for_each(|number| _ = teacher.activate(&format!("Balloons {number}")));
    teacher.activate("Echo").activate("Echo 1").sees("1 to 8 levels");
    teacher.activate("OK").sees("Chosen: 8 of");
}

#[test]
fn recipes_are_typed_or_pasted_and_a_wrong_one_is_named() {
    let mut teacher = picker();
    teacher.activate("Add recipes").enter("echo/5 toll/3-x").sees("\"toll/3-x\"");
    teacher.replace_text("toll/3-1-4, https://a.example/#puzzles/fox/ab-bc?fbclid=1 echo-2.");
    teacher.activate("Add").sees("Chosen: 3 of").activate("Next").sees("Toll, Fox, Echo 2");
}

#[test]
fn my_puzzles_can_be_chosen() {
    let folder = holding(include_str!("../../../fixtures/save-version-3.json"));
    let mut teacher = window(&folder, "#class");
    rested(teacher.activate("Puzzles").activate("My puzzles"));
    teacher.activate("Fox: Holes: 3").activate("Next").sees("Chosen: Fox");
}

#[test]
fn new_puzzles_are_dealt_as_hard_as_was_asked() {
    let mut teacher = picker();
    rested(teacher.activate("New puzzles").activate("Tricky"));
    let text = teacher.text();
    assert_eq!(text.matches("Tricky\nTarget: ").count(), 8, "{text}");
}

#[test]
fn digits_marks_are_kept_for_their_own_pupil() {
    let folder = TempDir::new().unwrap();
    let address = format!("#class/{}", super::terminal::new("puzzles digits-1"));
    let mut ann = window(&folder, &address);
    ann.enter("Ann").activate("Play").settle().activate("1 in place 1: no mark");
    let mut ann = window(&folder, &address);
    ann.activate("Yes").activate("Play").settle().sees("1 in place 1: crossed out");
    let mut bo = window(&folder, &address);
    bo.activate("No").enter("Bo").activate("Play").settle().sees("1 in place 1: no mark");
}
