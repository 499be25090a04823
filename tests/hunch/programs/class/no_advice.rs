//! With hints off, nothing says how well a pupil is playing until the game is over.

use super::pupils::CODE;
use super::terminal::new;
use crate::support::{assert_in_order, terminal};

const ADVICE: [&str; 5] = ["risky", "Lucky", "Great guesses", "Accuracy", "ruled out"];

#[test]
fn a_terminal_holds_every_review_back_until_the_end() {
    let said = terminal(&format!("#class/{CODE}"), &["Ann", "90", "60", "hand in", "74"]);
    let (during, after) = said.split_once("74 is ").unwrap();
    assert_in_order(during, &["Match 1 of 2", "after the last match", "Result: "]);
    for advice in ADVICE.into_iter().chain(["%"]) {
        assert!(!during.contains(advice), "{advice}: {during}");
    }
    assert_in_order(after, &["All done", "90 was risky", "Result: "]);
}

#[test]
fn with_hints_on_each_match_has_its_review() {
    let code = new("custom 1 2 2 --matches 3");
    let said = terminal(&format!("#class/{code}"), &["Ann", "1", "2"]);
    assert!(said.contains("Great guesses") && !said.contains("after the last match"), "{said}");
}

#[test]
fn a_puzzles_slip_is_told_only_at_the_end() {
    let code = new("puzzles balloons-1 balloons-1 --no-hints");
    let said = terminal(&format!("#class/{code}"), &["Al", "4", "4"]);
    let (during, after) = said.split_once("All done").unwrap();
    assert!(!during.contains("It was better") && after.contains("It was better"), "{said}");
}

#[cfg(feature = "window")]
#[test]
fn a_window_holds_every_review_back_until_the_end() {
    use crate::support::driver::Player;

    let is_not_advised = |pupil: &mut Player| {
        ADVICE.iter().for_each(|advice| _ = pupil.does_not_see(advice));
        pupil.does_not_see("Details").does_not_see("Best guesses");
    };
    let mut ann = Player::at(&format!("#class/{CODE}"));
    ann.enter("Ann").enter(90).write("95").does_not_see("95 is already");
    is_not_advised(ann.replace_text("").enter(60).activate("OK").sees("after the last match"));
    is_not_advised(ann.activate("Hand in now"));
    ann.activate("Play on").activate("Next").enter(74).activate("OK").sees("Details");
    ann.activate("Next").activate("My review").sees("90 was risky");
    ann.activate("OK").sees("All done, Ann!");
}
