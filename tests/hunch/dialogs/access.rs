//! The keyboard alone, and a screen reader.

use std::collections::HashSet;

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::{Live, Role};
use hunch::unstable::{sweep, titles_of_cards};
use tempfile::TempDir;

use super::screens::Screen;
use crate::support::driver::Player;

fn news(player: &mut Player) -> String {
    let nodes = &player.output().platform_output.accesskit_update.as_ref().unwrap().nodes;
    let live = nodes.iter().find(|(_, node)| node.live() == Some(Live::Polite));
    live.unwrap().1.label().unwrap().into()
}

#[test]
fn tab_reaches_every_button_of_every_screen() {
    // These have keys of their own: digits, letters, and Up and Down.
    let has_own_key = |name: &str| {
        name.len() == 1 || name.contains(", ") || name.starts_with("Tile") || name == "Number line"
    };
    let mut misses = Vec::new();
    for screen in Screen::all().iter().step_by(sweep(12, 1)) {
        let folder = TempDir::new().unwrap();
        let mut player = screen.open(&folder);
        let controls = player.controls().into_iter();
        // A control that has a key of its own may take a Tab as well.
        let one_round = controls.len();
        let mut wanted: HashSet<_> = controls
            .filter(|control| control.role != Role::Label && !has_own_key(&control.name))
            .map(|control| control.name)
            .collect();
        for _ in 0..one_round + 10 {
            let focused =
                player.press(Key::Tab).controls().into_iter().find(|control| control.has_focus);
            wanted.remove(&focused.map(|control| control.name).unwrap_or_default());
            if wanted.is_empty() {
                break;
            }
        }
        misses.extend(wanted.iter().map(|name| format!("{name:?} in {}", screen.name)));
    }
    assert!(misses.is_empty(), "Tab misses {misses:#?}");
}

#[test]
fn a_screen_reader_hears_the_answer_and_presses_buttons() {
    let mut player = Player::at("#classic/test");
    player.activate("Tile 7").activate("Guess");
    assert_eq!(news(&mut player), "7 is too high\n2 guesses left. Guess a number from 1 to 10.");
    assert!(news(player.enter("x")).contains("is not a number"));
}

#[test]
fn a_screen_reader_finds_every_program_in_the_hub() {
    let controls = Player::at("").controls();
    for title in titles_of_cards() {
        let names = [format!("Play {title}"), title];
        let mut buttons = controls.iter().filter(|control| control.role == Role::Button);
        assert!(buttons.any(|button| names.contains(&button.name)), "{names:?}");
    }
}

#[test]
fn a_question_mark_lists_the_keys_and_loses_nothing() {
    let mut player = Player::at("#classic/test");
    player.write("4??").sees("0 to 9, Type a guess").press(Key::Escape).frames(1);
    assert_eq!(player.control("Your guess").value, "4");
    let mut player = Player::at("");
    player.click("Play a code").write("why?").does_not_see("this list");
}
