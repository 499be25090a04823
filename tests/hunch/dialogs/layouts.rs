//! What particular screens must show, beyond what `screens` checks on all of them.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Live;

use super::screen_faults::{of_view, targets};
use super::screens::touch;
use crate::support::driver::Player;

const TWO_MATCHES: &str = "5\n2\n\n\n1\n2\n3\n\n";

fn largest(player: &mut Player, words: &str) -> Option<f32> {
    let texts = player.painted_text().into_iter().filter(|text| text.words == words);
    texts.map(|text| text.font.size).reduce(f32::max)
}

#[test]
fn huge_numbers_are_grouped_at_full_size_and_can_be_typed_back() {
    let mut player = Player::at("#custom/test/-1000000000/1000000000/1");
    assert_eq!(largest(player.settle(), "-1,000,000,000"), Some(20.0));
    player.enter("-1,000,000,000").sees("-1000000000 is too low").settle().enter("").settle();
    assert_eq!(largest(&mut player, "-1,000,000,000 to 1,000,000,000"), Some(18.0));
}

#[test]
fn copy_is_in_view_in_a_low_window() {
    let mut player = Player::at("#classic/test");
    player.write(TWO_MATCHES).sees("Play another match?");
    for (width, height) in [(700.0, 480.0), (900.0, 480.0), (700.0, 620.0)] {
        let targets = targets(player.resize(width, height));
        assert_eq!(of_view(&mut player, &targets, &["Copy"]), [""; 0], "{width} by {height}");
    }
}

#[test]
fn the_review_of_a_chosen_row_is_spoken_and_the_focus_stays() {
    let spoken = |player: &mut Player| -> String {
        let nodes = &player.output().platform_output.accesskit_update.as_ref().unwrap().nodes;
        let live = nodes.iter().filter(|(_, node)| node.live() == Some(Live::Polite));
        live.filter_map(|(_, node)| node.label()).collect()
    };
    let mut player = Player::at("#classic/test");
    player.write(TWO_MATCHES).settle().write("\t");
    let focus = |player: &mut Player| player.egui().memory(|memory| memory.focused());
    let before = focus(&mut player);
    assert!(!spoken(&mut player).contains("Review of match"));
    assert!(spoken(player.press(Key::ArrowUp).settle()).contains("Review of match 1"));
    assert!(spoken(player.press(Key::ArrowDown).settle()).contains("Review of match 2"));
    assert!(before.is_some() && focus(&mut player) == before);
}

#[test]
fn a_refusal_goes_when_its_own_field_is_edited() {
    let mut player = Player::at("#custom");
    player.enter("").settle().write("x\t9\ty\n").settle();
    let refusals = |player: &mut Player| player.text().matches("not a number").count();
    assert_eq!(refusals(&mut player), 2);
    assert_eq!(refusals(player.write("1")), 1);

    for (width, height) in [(1280.0, 720.0), (320.0, 568.0)] {
        let mut player = Player::at("#classic/test");
        assert_eq!(refusals(player.resize(width, height).enter("x").settle()), 1);
        assert_eq!(refusals(player.write("1").settle()), 0);
        assert_eq!(refusals(player.press(Key::Backspace).settle()), 0);
        assert_eq!(refusals(player.enter("x").settle()), 1);
    }
}

#[test]
fn enter_on_a_preset_or_on_keypad_does_not_send_the_form() {
    let mut player = Player::at("#classic/test");
    player.write("\t\n").settle().sees("Delete").does_not_see("It is empty");
    let mut player = Player::at("#custom");
    player.enter("").settle();
    assert!((0..12).any(|_| player.write("\t").control("Easy").has_focus));
    assert_eq!(player.enter("").settle().control("Highest number").value, "20");
}

#[test]
fn text_is_typed_on_the_keyboard_of_the_device() {
    let mut player = Player::at("");
    let before = player.activate("Play a code").does_not_see("Keypad").settle().text();
    assert_eq!(touch(&mut player).frames(3).text(), before);
}

#[test]
fn the_last_seconds_beat_unless_motion_is_reduced() {
    let sizes = |is_reduced: bool| {
        let mut player = Player::at("#time-out/test");
        if is_reduced {
            player.write("?").activate("Settings").activate("Reduced motion").activate("Done");
        }
        player
            .activate("Play Game")
            .activate("Play as guest")
            .activate("Play Game")
            .wait(Duration::from_secs(52));
        let size = |_| {
            let texts = player.wait(Duration::from_millis(300)).painted_text();
            texts.iter().find(|text| text.words.starts_with("0:0")).unwrap().font.size as u32
        };
        (0..4).map(size).collect::<BTreeSet<_>>().len()
    };
    assert!(sizes(false) > 1);
    assert_eq!(sizes(true), 1);
}
