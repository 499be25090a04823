//! Which language a window speaks.

use hunch::Headless;
use tempfile::TempDir;

use super::speaking;
use crate::support::driver::Player;
use crate::support::saved;

#[test]
fn a_window_follows_the_system_and_an_unknown_one_gives_english() {
    for (locale, words) in [
        ("de_AT.UTF-8", "Errate die Zahl"),
        ("uk-UA", "Вгадай число"),
        ("ja_JP", "Guess the number"),
    ] {
        Player::of(Headless::at("").on_system(locale)).sees(words);
    }
}

#[test]
fn settings_changes_it_at_once_and_for_good_but_for_a_run_that_names_one() {
    let folder = TempDir::new().unwrap();
    let open = || Player::of(Headless::at("").on_system("de").saving_in(&folder));
    let mut player = open();
    player.activate("Optionen").sees("English").activate("Українська").sees("Розмір тексту");
    assert!(player.control("Українська").is_on && !player.control("Deutsch").is_on);
    player.activate("Готово").sees("Вгадай число").sees("Класика").does_not_see("Klassik");
    open().sees("Вгадай число");

    Player::of(speaking("de", "").saving_in(&folder)).sees("Errate die Zahl");
    Player::of(Headless::at("").saving_in(&folder)).sees("Guess the number");
    assert_eq!(saved(&folder)["language"], "uk");
}

#[test]
fn a_change_in_mid_game_loses_nothing_and_shows_at_the_next_move() {
    let mut player = Player::at("#classic/test");
    player.enter(7).write("?").activate("Settings").activate("Deutsch").sees("nächsten Zug");
    player.activate("Fertig").sees("Klassik · Partie 1");
    player.enter(5).sees("5 ist zu hoch").sees("Noch 1 Versuch.");
}

#[test]
fn another_window_follows_the_choice_when_it_gains_the_focus() {
    let folder = TempDir::new().unwrap();
    let open = || Player::of(Headless::at("").on_system("en").saving_in(&folder));
    let mut other = open();
    open().activate("Settings").activate("Deutsch");
    other.frames(1).sees("Classic").gain_focus().sees("Klassik").does_not_see("Classic");
}

#[test]
fn apps_on_one_thread_keep_their_own_languages() {
    let mut german = Player::of(speaking("de", "#classic/test"));
    Player::at("#clasic").sees("Hunch has no game called");
    german.enter(7).sees("7 ist zu hoch");
    assert!(Headless::at("#clasic").terminal("").unwrap().contains("Hunch has no game called"));
    Player::of(speaking("uk", "#clasic")).sees("немає гри з назвою");
}
