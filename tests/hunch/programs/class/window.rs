//! A pupil in a window.

use hunch::Headless;

use super::pupils::{CODE, SECRETS, guesses, play_of, played};
use crate::support::driver::Player;

pub fn play_match(player: &mut Player, moves: &[i64]) {
    moves.iter().for_each(|guess| _ = player.enter(guess));
    player.activate("OK").does_not_see("Try again from here").does_not_see("Copy").activate("Next");
}

#[test]
fn a_reload_keeps_the_place_and_the_next_pupil_starts_clean() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Player::of(Headless::at(&format!("#class/{CODE}")).saving_in(&folder));
    let [first, second] = SECRETS.map(|secret| guesses(secret, 0.5));
    let mut ann = open();
    ann.enter("")
        .sees("Join the class game")
        .enter("Ann")
        .sees("Match 1 of 2")
        .does_not_see("Hint");
    play_match(&mut ann, &first);
    ann.enter(second[0]).cancels_and_declines();

    let mut ann = open();
    ann.sees("Are you Ann?").activate("Yes").sees("Match 2 of 2").sees("6 guesses left");
    play_match(&mut ann, &second[1..]);
    let link = ann.sees("All done, Ann!").sees("QR code").settle().copy();
    assert_eq!(played(&link), play_of("Ann", 0.5));
    open().activate("Yes").sees("All done, Ann!");
    ann.activate("Next pupil").enter("Bo").sees("Match 1 of 2").enter(first[0]);
    open().sees("Are you Bo?").activate("No").enter("Bo").sees("7 guesses left");
}

#[test]
fn play_a_code_takes_a_class_code_and_catches_a_slip_in_one() {
    let mut player = Player::at("");
    player.activate("Play a code").enter(CODE.replace('K', "X")).sees("check each one");
    player
        .replace_text(&CODE.to_lowercase().replace('-', " "))
        .activate("Play")
        .sees("Join the class game");
}

#[test]
fn a_name_that_cannot_be_drawn_gets_a_warning() {
    for name in ["李明", "Νίκος", "علي"] {
        let mut pupil = Player::at(&format!("#class/{CODE}"));
        pupil.replace_text("Zoë").does_not_see("cannot draw");
        pupil.replace_text(name).sees("Hunch cannot draw letters 1, 2");
    }
}
