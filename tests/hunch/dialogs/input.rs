//! Fast keys, held keys, the focus, and rest.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;

use crate::support::driver::Player;

const GAME: &str = "#classic/test";

#[test]
fn keys_inside_one_frame_make_separate_guesses() {
    let mut player = Player::at(GAME);
    player.send_text("5\n3\n").settle().sees("3 is too high").sees("1 guess left");
}

#[test]
fn a_burst_of_keys_loses_none_across_dialogs() {
    let mut player = Player::at(GAME);
    player.send_text("11\n5\n2\n\n\n8\n\ny10\n\n").settle();
    player.sees("Match 1: 1 to 10, win, 2 guesses").sees("Match 3: 1 to 10, win, 1 guess");
}

#[test]
fn a_held_enter_skips_nothing() {
    let mut player = Player::at(GAME);
    player.write("9\n8\n7").send_key(Key::Enter, ButtonState::Pressed, false).frames(2);
    for _ in 0..20 {
        player.send_key(Key::Enter, ButtonState::Pressed, true).frames(1);
    }
    player.sees("a loss has been recorded").send_key(Key::Enter, ButtonState::Released, false);
    player.press(Key::Enter).sees("Play another match?");
}

#[test]
fn enter_on_an_empty_field_spends_nothing() {
    Player::at(GAME).enter("").sees("empty").sees("3 guesses left");
}

#[test]
fn digits_of_other_scripts_show_as_ascii() {
    let mut player = Player::at(GAME);
    assert_eq!(player.write("٧").control("Your guess").value, "7");
}

#[test]
fn tab_reaches_every_button_and_enter_presses_the_focused_one() {
    let mut player = Player::at(GAME);
    for name in
        ["Your guess", "Keypad", "Hint", "Cancel", "Guess", "Home", "Your guess", "Keypad", "Hint"]
    {
        assert!(player.control(name).has_focus, "{name}");
        player.press(Key::Tab);
    }
    player.press(Key::Enter).sees("End the match and the game?");
}

#[test]
fn a_waiting_dialog_asks_for_no_frames() {
    for (address, keys) in [("", ""), (GAME, ""), (GAME, "7\n4"), (GAME, "2\n"), (GAME, "2\n\n")] {
        let mut player = Player::at(address);
        player.write(keys).settle();
        assert!((0..60).all(|_| !player.wants_another_frame()), "{address} after {keys:?}");
    }
}

#[test]
fn a_resize_is_drawn_before_the_app_rests() {
    let mut player = Player::at(GAME);
    player.settle().resize(390.0, 844.0);
    assert!(player.controls().iter().all(|control| control.area.right() <= 390.0));
}

#[test]
fn a_long_game_leaves_no_widget_state_or_entities_behind() {
    let mut player = Player::at("#custom/test");
    player.write("\n1\t1000\t1\n").settle();
    let mut count_after = |matches| {
        for _ in 0..matches {
            player.write("5\n\n\n");
        }
        player.settle().sees("Number line");
        let stored_by_egui = player.egui().data(|data| data.len());
        let world = player.app.world_mut();
        (stored_by_egui, world.query::<()>().iter(world).count())
    };
    let early = count_after(15);
    assert_eq!(count_after(15), early);
}
