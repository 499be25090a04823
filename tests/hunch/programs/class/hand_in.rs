//! Handing in before the end, and coming back from the hub.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::pupils::{CODE, played};
use super::terminal::{results, summary};
use crate::support::{Ran, assert_in_order, command, play};

fn class() -> String {
    format!("#class/{CODE}")
}

fn is_finished(link: &str) -> Value {
    let found: Value = serde_json::from_str(&results(link, "--json").out).unwrap();
    found["results"][0]["finished"].clone()
}

#[test]
fn a_terminal_hands_in_at_a_prompt_and_plays_on() {
    let said = play(TempDir::new().unwrap(), &class(), "Ann\n50\nHand in\n60\n74\n");
    assert_in_order(&said, &["Type hand in", "Finished: 0 of 2", "6 guesses left", "All done"]);
    let links: Vec<_> = said.lines().filter(|line| line.starts_with("Result: ")).collect();
    assert_eq!(played(links[0]), ("Ann".into(), vec![vec![50]]));
    assert_eq!(summary(links.join("\n")), json!([["Ann"], 1, 0]));
}

#[test]
fn the_flag_prints_the_game_as_it_stands_and_refuses_a_name_that_has_not_begun() {
    let folder = TempDir::new().unwrap();
    let hand_in = |name| command(&folder, &format!("class play {CODE} --name {name} --hand-in"));
    play(&folder, &class(), "Ann\n60\n50\n");
    let Ran { status, out, err } = hand_in("ANN");
    assert!(status == 0 && out.starts_with("Result: ") && err.contains("1 of 2"), "{err}");
    assert_eq!(played(&out), ("Ann".into(), vec![vec![60], vec![50]]));
    assert_eq!(is_finished(&out), false);

    let Ran { status, out, err } = hand_in("Anne");
    assert!(status == 1 && out.is_empty() && err.contains("nobody called \"Anne\""), "{err}");
    assert_eq!(command(&folder, &format!("class play {CODE} --hand-in")).status, 2);

    let said = play(&folder, &class(), "yes\n74\n");
    assert_eq!(
        hand_in("Ann").out.trim_end(),
        said.lines().find(|it| it.starts_with("Result: ")).unwrap()
    );
}

#[test]
fn the_terminals_hub_offers_a_class_game_until_it_is_finished() {
    let folder = TempDir::new().unwrap();
    play(&folder, &class(), "Ann\n60\n");
    let said = play(&folder, "", "class\nyes\n74\n");
    assert_in_order(&said, &["1  classic", "Continue the class game", "All done, Ann!"]);
    assert!(!play(&folder, "", "").contains("Continue the class game"));
}

#[cfg(feature = "window")]
mod in_a_window {
    use super::*;
    use crate::programs::class::terminal::new;
    use crate::support::driver::Player;
    use crate::support::window;

    /// The moves in the link that Hand in now gives. Play then goes on from the same dialog.
    fn handed_in(pupil: &mut Player) -> Vec<Vec<i64>> {
        let before = pupil.settle().text();
        let link = pupil.activate("Hand in now").sees("QR code").settle().copy();
        assert_eq!(is_finished(&link), false);
        assert_eq!(pupil.activate("Play on").settle().text(), before);
        played(&link).1
    }

    #[test]
    fn every_dialog_of_a_guessing_game_hands_in() {
        let mut ann = Player::at(&class());
        assert!(handed_in(ann.enter("Ann")).is_empty());
        assert_eq!(handed_in(ann.enter(50)), [[50]]);
        assert_eq!(handed_in(ann.enter(60)), [[50, 60]]);
        assert_eq!(handed_in(ann.activate("OK")), [[50, 60]]);
        ann.activate("Next").activate("Cancel").activate("Hand in now").sees("Finished: 1 of 2");
        ann.activate("Play on").enter(74).activate("Hand in now").sees("All done, Ann!");
        ann.does_not_see("Hand in now").activate("Close").does_not_see("Hand in now");
    }

    #[test]
    fn every_dialog_of_a_puzzle_hands_in() {
        let mut al = Player::at(&format!("#class/{}", new("puzzles balloons-1 echo-1")));
        assert!(handed_in(al.enter("Al")).is_empty());
        assert_eq!(handed_in(al.activate("Play").enter(1)), [[1]]);
        al.activate("Menu").activate("Hand in now").activate("Play on");
        assert_eq!(handed_in(al.enter(2).enter(3).enter(4)), [[1, 2, 3, 4]]);
    }

    #[test]
    fn a_challenge_is_not_handed_in() {
        Player::at("#challenge/1014000g8t35edq0208385n6s08218201s0emdqg")
            .enter("Bo")
            .sees("Match 1 of")
            .does_not_see("Hand in now");
    }

    #[test]
    fn the_hub_leads_back_to_the_pupils_place() {
        let folder = TempDir::new().unwrap();
        window(&folder, &class()).enter("Ann").enter(50);
        let mut ann = window(&folder, "");
        ann.activate("Continue the class game").activate("Yes").sees("6 guesses left");
    }
}
