//! One device that several pupils, or several windows, share.

use hunch::Headless;
use serde_json::json;
use tempfile::TempDir;

use super::pupils::{CODE, GAME, SECRETS, link, played};
use crate::support::{hunch, run, saved};

fn at(address: &str, folder: &TempDir) -> Headless {
    Headless::at(address).saving_in(folder)
}

fn class(folder: &TempDir) -> Headless {
    at(&format!("#class/{CODE}"), folder)
}

fn hand_in_all(folder: &TempDir) -> String {
    run(hunch("class hand-in").env("HUNCH_DATA_DIR", folder.path())).out
}

#[test]
fn a_game_that_an_earlier_release_left_unfinished_carries_on() {
    let folder = TempDir::new().unwrap();
    let mut save: serde_json::Value =
        serde_json::from_str(include_str!("../../../fixtures/save-version-2.json")).unwrap();
    let finished = link(GAME, "Bo", &SECRETS.map(|secret| vec![secret]));
    let sittings = [finished.clone(), link(GAME, "Ann", &[vec![50]])];
    save["classes"]["sittings"] = json!(sittings.map(|link| link.replace("#result/", "")));
    std::fs::write(folder.path().join("save.json"), save.to_string()).unwrap();
    let said = class(&folder).terminal("yes\n60\n74\n").unwrap();
    assert_eq!(played(&said), ("Ann".into(), vec![vec![50, 60], vec![74]]));
    assert_eq!(saved(&folder)["classes"]["sittings"].as_array().unwrap().len(), 2);
    assert!(hand_in_all(&folder).contains(&finished));
}

#[cfg(feature = "window")]
mod in_a_window {
    use super::*;
    use crate::programs::class::terminal::summary;
    use crate::programs::class::window::play_match;
    use crate::support::driver::Player;

    fn finish(pupil: &mut Player) {
        SECRETS.iter().for_each(|&secret| play_match(pupil, &[secret]));
    }

    #[test]
    fn a_device_lists_its_results_and_hands_in_one_or_all() {
        let folder = TempDir::new().unwrap();
        let mut tablet = Player::of(class(&folder));
        finish(tablet.enter("Ann"));
        let own = tablet.settle().copy();
        tablet.activate("Next pupil").enter("ann").sees("Are you Ann?").activate("Yes");
        assert_eq!(tablet.sees("All done, Ann!").settle().copy(), own);
        tablet.activate("Next pupil").enter("Ann").activate("No").sees("Match 1 of 2").enter(50);

        let mut tablet = Player::of(at("#class", &folder));
        tablet.activate("Results on this device").sees("Ann, not finished").activate("Ann");
        assert_eq!(tablet.settle().copy(), own);
        let all = tablet.activate("Close").activate("Hand in all").settle().copy();
        assert_eq!(hand_in_all(&folder).trim_end(), all);
        assert_eq!(summary(all), json!([["Ann", "Ann"], 0, 0]));

        tablet
            .activate("Close")
            .activate("Ann")
            .activate("Delete")
            .sees("for good")
            .activate("Delete");
        assert_eq!(played(&hand_in_all(&folder)), ("Ann".into(), vec![vec![50]]));
        assert!(!hand_in_all(&folder).contains(&own));
    }

    #[test]
    fn a_challenge_is_listed_too() {
        let folder = TempDir::new().unwrap();
        let challenge = "#challenge/1014000g8t35edq0208385n6s08218201s0emdqg";
        let mut friend = Player::of(at(challenge, &folder));
        friend.enter("Bo").write("1\n2\n\n").activate("Next");
        let answer = friend.activate("Send mine back").settle().copy();
        let mut friend = Player::of(at(challenge, &folder));
        friend.activate("No").activate("Results on this device").sees("Challenge: ").activate("Bo");
        assert_eq!(friend.settle().copy(), answer);
    }

    #[test]
    fn a_place_is_kept_however_many_games_follow() {
        let folder = TempDir::new().unwrap();
        assert!(class(&folder).terminal("Ann\n50\n").unwrap().contains("Your place is kept"));
        for number in 0..65 {
            let no = if number == 0 { "no\n" } else { "" };
            class(&folder).terminal(format!("{no}P{number}\n60\n74\n")).unwrap();
        }
        assert_eq!(hand_in_all(&folder).lines().count(), 66);
        let mut tablet = Player::of(class(&folder));
        tablet.activate("Results on this device").does_not_see("Ann").activate("Older");
        tablet.sees("Ann, not finished").activate("Close");
        tablet.activate("No").enter("Ann").activate("Yes").sees("6 guesses left");
    }

    #[test]
    fn a_stale_window_follows_the_one_that_played_on() {
        let folder = TempDir::new().unwrap();
        let mut first = Player::of(class(&folder));
        first.enter("Ann").enter(50);
        let mut second = Player::of(class(&folder));
        second.activate("Yes").enter(75);
        first.enter(99).sees("in another window").activate("OK").sees("5 guesses left").enter(62);
        second.gain_focus().sees("in another window").activate("OK").sees("4 guesses left");
        assert_eq!(hand_in_all(&folder).lines().count(), 1);
        assert_eq!(played(&hand_in_all(&folder)).1, [[50, 75, 62]]);

        play_match(&mut second, &SECRETS[..1]);
        play_match(&mut second, &SECRETS[1..]);
        first.gain_focus().activate("OK").sees("All done, Ann!");
    }

    #[test]
    fn a_stale_window_follows_in_a_puzzle_too() {
        let folder = TempDir::new().unwrap();
        let code = run(&mut hunch("class new puzzles balloons-1")).out;
        let open = || Player::of(at(&format!("#class/{}", code.trim()), &folder));
        let mut first = open();
        first.enter("Ann").activate("Play").enter(1);
        open().activate("Yes").enter(2);
        first.enter(4).sees("in another window").activate("OK").enter(3);
        assert_eq!(played(&hand_in_all(&folder)).1, [[1, 2, 3]]);
    }
}
