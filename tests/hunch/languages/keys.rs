//! A question's keys.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode;

use super::speaking;
use crate::dialogs::screens::touch;
use crate::support::driver::Player;

/// At "Play another match?".
fn at_question(tag: &str) -> Player {
    let mut player = Player::of(speaking(tag, "#classic/test"));
    player.enter(2).write("\n");
    player
}

#[test]
fn its_own_keys_and_the_english_ones_answer_on_any_layout() {
    let again = "партія 2";
    let ended = "Дякуємо за гру";
    // A Ukrainian layout has Т on the N key, and Н on the Y key.
    for (tag, key_code, letter, outcome) in [
        ("uk", KeyCode::KeyN, "т", again),
        ("uk", KeyCode::KeyY, "н", ended),
        ("uk", KeyCode::KeyT, "t", again),
        ("uk", KeyCode::KeyY, "y", again),
        ("uk", KeyCode::KeyN, "n", ended),
        ("de", KeyCode::KeyJ, "J", "Partie 2"),
        ("de", KeyCode::KeyZ, "y", "Partie 2"),
        ("de", KeyCode::KeyJ, "о", "Partie 2"),
    ] {
        let mut player = at_question(tag);
        let logical_key = Key::Character(letter.into());
        let window = player.window;
        let state = ButtonState::Pressed;
        let text = None;
        let repeat = false;
        let input = KeyboardInput { key_code, logical_key, state, text, repeat, window };
        player.app.world_mut().write_message(input);
        player.frames(3).sees(outcome);
    }
}

#[test]
fn a_button_shows_its_key_except_on_a_touch_screen() {
    let letter_on = |player: &mut Player, button: &str| {
        let area = player.control(button).area;
        let mut texts = player.painted_text().into_iter();
        texts
            .find(|text| text.words != button && area.contains_rect(text.area))
            .map(|key| key.words)
    };
    for (tag, button, key) in
        [("en", "Play again", "Y"), ("de", "Noch mal", "J"), ("uk", "Ні, дякую", "Н")]
    {
        let mut player = at_question(tag);
        assert_eq!(letter_on(player.settle(), button).as_deref(), Some(key));
        assert_eq!(letter_on(touch(&mut player).frames(3), button), None);
    }
}
