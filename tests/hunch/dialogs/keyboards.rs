//! Layouts, modifiers and dead keys, and input that was meant for another dialog.

use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{CursorMoved, WindowEvent};

use crate::support::driver::Player;

/// As a real window sends it: on its own, and in the one stream that keeps the order.
fn send(player: &mut Player, key_code: KeyCode, logical_key: Key, is_pressed: bool) {
    let state = if is_pressed { Pressed } else { Released };
    let window = player.window;
    let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
    player.app.world_mut().write_message(key.clone());
    player.app.world_mut().write_message(WindowEvent::from(key));
}

fn tap(player: &mut Player, key_code: KeyCode, typed: &str) {
    [true, false]
        .into_iter()
        .for_each(|down| send(player, key_code, Key::Character(typed.into()), down));
}

/// All within one frame.
fn chord(player: &mut Player, modifier: Key, key_code: KeyCode, typed: &str) {
    send(player, KeyCode::ControlLeft, modifier.clone(), true);
    tap(player, key_code, typed);
    send(player, KeyCode::ControlLeft, modifier, false);
    player.frames(3);
}

fn click_by_hand(player: &mut Player, place: bevy_egui::egui::Pos2) -> &mut Player {
    let window = player.window;
    let world = player.app.world_mut();
    let position = Vec2::new(place.x, place.y);
    world.write_message(WindowEvent::from(CursorMoved { window, position, delta: None }));
    for state in [Pressed, Released] {
        world.write_message(WindowEvent::from(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window,
        }));
    }
    player.frames(3)
}

#[test]
fn a_question_takes_its_key_on_any_layout() {
    let mut player = Player::at("#classic/test");
    tap(player.press(Key::Escape), KeyCode::KeyN, "т");
    player.frames(3).sees("3 guesses left");
    assert_eq!(player.control("Your guess").value, "");
    // On Dvorak this key types B, which is not the answer.
    tap(player.press(Key::Escape), KeyCode::KeyN, "b");
    player.frames(3).sees("End the match");
    let mut french = Player::at("#connect-three");
    tap(french.click("Two players"), KeyCode::Digit2, "é");
    french.frames(3).sees("Box 2, X");
}

#[test]
fn a_shortcut_types_no_letter_on_any_layout() {
    let mut player = Player::at("");
    chord(player.click("Play a code").write("abc"), Key::Control, KeyCode::KeyA, "ф");
    assert_eq!(player.write("x").control("Code or link").value, "x");
}

#[test]
fn alt_plays_no_letter_but_alt_graph_types() {
    let mut player = Player::at("#time-out/test");
    chord(player.start_guest_round(), Key::Alt, KeyCode::KeyE, "e");
    chord(player.sees("Word: _ _ _ _"), Key::AltGraph, KeyCode::KeyE, "é");
    player.sees("Word: _ E _ _");
}

#[test]
fn composed_and_plain_letters_keep_their_order() {
    let mut player = Player::at("");
    let window = player.click("Play a code").window;
    for (composed, plain) in [("é", "@"), ("ë", "€")] {
        player
            .app
            .world_mut()
            .write_message(WindowEvent::from(Ime::Commit { window, value: composed.into() }));
        tap(&mut player, KeyCode::KeyQ, plain);
    }
    assert_eq!(player.frames(3).control("Code or link").value, "é@ë€");
}

#[test]
fn a_double_tap_presses_one_dialog() {
    let mut player = Player::at("#mind-reader");
    let too_low = player.settle().control("Too low").area.center();
    click_by_hand(click_by_hand(&mut player, too_low), too_low).sees("Is it 75?");
    let too_low = player.settle().wait(Duration::from_millis(300)).control("Too low").area.center();
    click_by_hand(&mut player, too_low).sees("Is it 88?");
}

#[test]
fn a_guess_typed_ahead_of_a_win_does_not_dismiss_it() {
    let mut player = Player::at("#classic/test");
    player.send_text("5\n2\n3\n").settle().sees("a win has been recorded");
    player.enter("").sees("Play another match?");
}

#[test]
fn input_for_a_round_does_not_press_its_ending() {
    let mut player = Player::at("#time-out/test");
    player.start_guest_round().write("keyboardelphantumbrelaspaghetilobster\n").sees("You're in!");
    let no_thanks = player.control("No, thanks").area.center();
    click_by_hand(&mut player, no_thanks).sees("You're in!");
    player.wait(Duration::from_millis(600)).enter("").sees("Mum's question 1 of 5");
}
