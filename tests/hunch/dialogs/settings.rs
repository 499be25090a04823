//! Settings, and the motion that one of them turns off.

use std::collections::BTreeSet;

use bevy::input::keyboard::Key;
use hunch::Headless;
use tempfile::TempDir;

use super::screens::Screen;
use crate::support::driver::{PaintedText, Player};
use crate::support::saved;

fn painted(player: &mut Player, words: &str) -> PaintedText {
    player.painted_text().into_iter().find(|text| text.words == words).unwrap()
}

#[test]
fn a_change_is_applied_at_once_and_saved() {
    let folder = TempDir::new().unwrap();
    let open = || Player::of(Headless::at("").saving_in(&folder));
    let mut player = open();
    let before = painted(player.click("Settings").settle(), "Settings");
    for switch in ["High contrast", "Loud", "Mute", "Reduced motion", "Full screen", "150%"] {
        assert!(
            !player.control(switch).is_on && player.click(switch).control(switch).is_on,
            "{switch}"
        );
    }
    let after = painted(&mut player, "Settings");
    assert!(after.font.size == before.font.size * 1.5 && after.colour != before.colour);
    assert_eq!(
        saved(&folder)["settings"],
        serde_json::json!({"volume": 100, "mute": true, "reduced_motion": true,
            "high_contrast": true, "text_size": 150, "full_screen": true})
    );
    assert!(open().click("Settings").control("150%").is_on);
}

#[test]
fn the_focus_stays_on_a_switch_that_is_pressed_in_mid_game() {
    let mut player = Player::at("#classic/test");
    player.enter(7).write("?").click("Settings").write("\t\t\n");
    let mute = player.control("Mute");
    assert!(mute.is_on && mute.has_focus);
    player.press(Key::Escape).sees("7 is too high");
}

#[test]
fn a_refusal_shakes_unless_motion_is_reduced() {
    let places = |player: &mut Player| -> BTreeSet<i32> {
        player.settle().enter("x");
        (0..10).map(|_| painted(player.frames(1), "Guess").place.x as i32).collect()
    };
    let mut player = Player::at("#classic/test");
    assert!(places(&mut player).len() > 3);
    player.write("?").click("Settings").click("Reduced motion").click("Done");
    assert_eq!(places(&mut player).len(), 1);
}

#[test]
fn a_win_throws_confetti_that_is_cleared_away() {
    let mut player = Player::at("#classic/test");
    let things = |player: &mut Player| player.app.world().entities().count_spawned();
    let before = things(player.settle());
    assert!(things(player.enter(2)) > before + 50);
    assert!(things(player.settle()) < before + 10);
}

#[test]
fn a_press_in_settings_is_not_heard_by_the_game_beneath() {
    let listeners = [
        "mind-reader",
        "report",
        "opponent",
        "board",
        "countdown",
        "lab",
        "lab-generators",
        "time-out",
    ];
    for screen in Screen::all().iter().filter(|screen| listeners.contains(&screen.name.as_str())) {
        let folder = TempDir::new().unwrap();
        let mut player = screen.open(&folder);
        let before = player.text();
        player.write("?").activate("Settings");
        for switch in ["Full screen", "Loud", "Usual", "Quiet", "Mute", "Done"] {
            player.activate(switch);
        }
        assert_eq!(player.settle().text(), before, "{}", screen.name);
    }
}
