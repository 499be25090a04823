//! Keys on a touch screen, under fingers that overlap.

use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::math::Vec2;
use bevy::window::WindowEvent;

use super::screens::touch;
use crate::support::driver::Player;

/// Each step is a finger, what it does, and the key that it is on.
fn fingers(player: &mut Player, steps: &[(u64, TouchPhase, &str)], frames_between: usize) {
    for &(id, phase, key) in steps {
        let centre = player.control(key).area.center();
        let position = Vec2::new(centre.x, centre.y);
        let window = player.window;
        let touch = TouchInput { phase, position, window, force: None, id };
        player.app.world_mut().write_message(touch);
        player.app.world_mut().write_message(WindowEvent::TouchInput(touch));
        player.frames(frames_between);
    }
    player.frames(8);
}

/// The second finger lands while the first is down. Then either may lift first.
fn overlaps<'a>(first: &'a str, second: &'a str) -> [[(u64, TouchPhase, &'a str); 4]; 2] {
    use TouchPhase::{Ended, Started};
    let one_lands = (1, Started, first);
    let two_lands = (2, Started, second);
    let one_lifts = (1, Ended, first);
    let two_lifts = (2, Ended, second);
    [[one_lands, two_lands, one_lifts, two_lifts], [one_lands, two_lands, two_lifts, one_lifts]]
}

#[test]
fn two_thumbs_type_both_digits_in_the_order_touched() {
    let mut player = Player::at("#classic/test");
    touch(&mut player).resize(390.0, 844.0).activate("Keypad").settle();
    for frames_between in [0, 2] {
        for steps in overlaps("4", "2") {
            fingers(&mut player, &steps, frames_between);
        }
    }
    assert_eq!(player.control("Your guess").value, "42424242");
}

#[test]
fn two_thumbs_play_both_letters_in_time_out() {
    let mut player = Player::at("#time-out/test");
    player.activate("Play Game").activate("Play as guest").activate("Play Game").rests_within(5);
    fingers(&mut player, &overlaps("K", "E")[0], 2);
    fingers(&mut player, &overlaps("Y", "B")[1], 0);
    player.sees("Word: K E Y B _ _ _ _");
}
