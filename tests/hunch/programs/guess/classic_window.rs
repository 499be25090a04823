//! Classic through the real dialogs.

use bevy::input::keyboard::Key;

use crate::dialogs::screens::touch;
use crate::support::driver::Player;
use crate::support::{TEST_SECRETS, last_report, terminal};

const GAME: &str = "#classic/test";

/// The keys that lead to each dialog of a game, its words, and the final report's if it ends there.
const DIALOGS: [(&str, &str, &str); 8] = [
    ("4", "3 guesses left", "No matches played"),
    ("7\n4", "7 is too high", "Match 1: 1 to 10, unfinished, 1 guess"),
    ("1\n", "1 is too low", "Match 1: 1 to 10, unfinished, 1 guess"),
    ("x\n", "is not a number", "No matches played"),
    ("2\n", "a win has been recorded", "Match 1: 1 to 10, win, 1 guess"),
    ("9\n8\n7\n", "a loss has been recorded", "Match 1: 1 to 10, loss, 3 guesses"),
    ("2\n\n", "Play another match?", "Match 1: 1 to 10, win, 1 guess"),
    ("2\n\n\n", "3 guesses left", "1 win in 1 match"),
];

#[test]
fn sixteen_matches_grow_the_range_win_or_lose() {
    let mut player = Player::at("");
    player.click("Play Classic").sees("Guess a number from 1 to 10.");
    let mut player = Player::at(GAME);
    for (index, secret) in TEST_SECRETS.into_iter().enumerate() {
        let number = index + 1;
        let high = 10 * (index / 5 + 1);
        player.sees(&format!("3 guesses left. Guess a number from 1 to {high}."));
        let result = if number % 2 == 1 {
            player.enter(secret).sees("a win has been recorded");
            "win, 1 guess"
        } else {
            player.enter(high).sees(&format!("{high} is too high")).sees("2 guesses left");
            player.enter(high).sees("1 guess left").enter(high).sees("No guesses left");
            player.sees("a loss has been recorded").sees(&format!("The number was {secret}."));
            "loss, 3 guesses"
        };
        player.click("OK").sees(&format!("Match {number}: 1 to {high}, {result}"));
        player.click(if number < 16 { "Play again" } else { "No, thanks" });
    }
    player.sees("Thanks for playing").click("OK").sees("Play Classic");
}

#[test]
fn cancel_then_no_changes_nothing_at_any_dialog() {
    for (keys, words, _) in DIALOGS {
        Player::at(GAME).write(keys).sees(words).cancels_and_declines();
    }
}

#[test]
fn cancel_then_yes_reports_and_thanks_at_any_dialog() {
    for (keys, _, report) in DIALOGS {
        let mut player = Player::at(GAME);
        player.write(keys).click("Cancel").click("Yes").sees("Final report").sees(report);
        player.does_not_see("Match 2:").does_not_see("Play another match?");
        player.press(Key::Escape).sees("Thanks for playing");
        player.press(Key::Escape).sees("Play Classic");
    }
}

#[test]
fn typing_goes_on_after_a_declined_cancel() {
    let mut player = Player::at(GAME);
    player.write("1").press(Key::Escape).press(Key::Escape).enter("0").sees("10 is too high");
}

#[test]
fn one_script_gives_one_report_in_window_and_terminal() {
    let script = ["5", "x", "2", "yes", "1", "2", "3", "yes", "4", "cancel", "yes"];
    let mut player = Player::at(GAME);
    for line in script {
        match line {
            "yes" => player.write("y"),
            "cancel" => player.press(Key::Escape),
            guess => player.enter(guess),
        };
        // The terminal does not wait at a notice.
        if player.text().contains("has been recorded") {
            player.enter("");
        }
    }
    let shown = player.text();
    let printed = terminal(GAME, &script);
    assert_eq!(last_report(&shown), last_report(&printed));
    assert_eq!(last_report(&printed).len(), 3);
}

#[test]
fn a_ruled_out_number_is_warned_of_and_still_counts() {
    let mut player = Player::at(GAME);
    player.enter(7).write("6").does_not_see("ruled out").press(Key::Backspace);
    player.write("9").sees("9 is already ruled out").enter("").sees("1 guess left");
}

#[test]
fn the_mouse_alone_plays_by_tiles_and_by_keypad() {
    let mut player = Player::at(GAME);
    player.click("Tile 5").click("Tile 7");
    assert_eq!(player.control("Your guess").value, "7");
    player.sees("3 guesses left").click("Tile 7").sees("7 is too high");
    player.click("Keypad").click("3").click("Delete").click("2").click("Guess");
    player.sees("a win has been recorded");
}

#[test]
fn nothing_moves_between_the_two_presses_on_a_tile() {
    let places = |player: &mut Player| {
        ["Tile 9", "Your guess", "Guess"].map(|name| player.settle().control(name).area)
    };
    for (width, height) in [(320.0, 568.0), (390.0, 720.0), (1366.0, 650.0)] {
        let mut player = Player::at(GAME);
        player.resize(width, height).enter(7).enter("x").sees("not a number");
        let before = places(&mut player);
        touch(&mut player).click("Tile 9").sees("9 is already ruled out");
        assert_eq!(places(&mut player), before, "{width} by {height}");
    }
}

#[test]
fn on_a_touch_screen_the_keypad_opens_by_itself_only_where_there_are_no_tiles() {
    let mut player = Player::at("#custom/test/1/1000/10");
    touch(&mut player).resize(320.0, 568.0).sees("Delete").does_not_see("Tile");
    let mut player = Player::at(GAME);
    touch(&mut player).resize(320.0, 568.0).sees("Tile 10").does_not_see("Delete");
    player.click("Keypad").sees("Delete");
}

#[test]
fn a_prompt_never_covers_the_tiles() {
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (390.0, 844.0), (1280.0, 720.0)] {
        let mut player = Player::at(GAME);
        player.resize(width, height).click("Keypad").settle();
        let controls = player.controls();
        let (tiles, others): (Vec<_>, Vec<_>) =
            controls.iter().partition(|control| control.name.starts_with("Tile"));
        assert_eq!(tiles.len(), 10, "{width} by {height}");
        for (tile, other) in
            tiles.iter().flat_map(|tile| others.iter().map(move |other| (tile, other)))
        {
            assert!(!tile.area.intersects(other.area), "{tile:?} meets {other:?}");
        }
    }
}
