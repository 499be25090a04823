//! Classic in the terminal.

use hunch::Headless;

use crate::support::{TEST_SECRETS, assert_in_order, last_report, terminal};

const GAME: &str = "#classic/test";

#[test]
fn a_win_and_a_loss_use_the_fixed_wording() {
    let said = terminal(GAME, &["7", "1", "2", "YES", "1", "9", "7", "n"]);
    assert_in_order(
        &said,
        &[
            "3 guesses left. Guess a number from 1 to 10.\n> ",
            "7 is too high\n2 guesses left",
            "1 is too low\n1 guess left",
            "a win has been recorded",
            "Match 1: 1 to 10, win, 3 guesses\n",
            "Play another match?",
            "7 is too low\nNo guesses left. The number was 8.",
            "a loss has been recorded",
            "Match 1: 1 to 10, win, 3 guesses\nMatch 2: 1 to 10, loss, 3 guesses\n",
            "Thanks for playing",
        ],
    );
    for once in ["7 is too high", "The number was", "No guesses left", "Thanks for playing"] {
        assert_eq!(said.matches(once).count(), 1, "{once}");
    }
    assert!(!said.contains("End the match"));
}

#[test]
fn a_code_gives_its_pinned_secrets() {
    let script: Vec<_> =
        TEST_SECRETS.iter().flat_map(|secret| [secret.to_string(), "y".into()]).collect();
    assert!(terminal("#classic/%20TeSt", &script).contains("16 wins in 16 matches"));
}

#[test]
fn no_refusal_spends_a_guess_or_repeats_an_answer() {
    let said = terminal(GAME, &["7", "", "seven", "2.5", "11", "1.000", "\u{1b}[2J", "２"]);
    assert_in_order(
        &said,
        &["empty", "not a number", "not a whole number", "1 to 10", "ambiguous"],
    );
    assert_eq!(said.matches("too high").count(), 1);
    assert!(said.contains("\"?[2J\" is not a number"));
    assert_eq!(last_report(&said), ["Match 1: 1 to 10, win, 2 guesses"]);
}

#[test]
fn long_and_garbled_lines_are_refused() {
    let input = ["2".repeat(100_000).as_bytes(), b"\n\xff\xfe\n2\r\n"].concat();
    let said = Headless::at(GAME).terminal(input).unwrap();
    assert_in_order(&said, &["too long", "\n> ", "not UTF-8", "\n> ", "win, 1 guess"]);
}

#[test]
fn the_end_of_input_reports_and_thanks_at_any_request() {
    let endings: [(&[&str], &str); 4] = [
        (&[], "No matches played"),
        (&["7"], "Match 1: 1 to 10, unfinished, 1 guess"),
        (&["7", "q"], "Match 1: 1 to 10, unfinished, 1 guess"),
        (&["2"], "Match 1: 1 to 10, win, 1 guess"),
    ];
    for (script, report) in endings {
        assert_in_order(&terminal(GAME, script), &["Final report", report, "Thanks for playing"]);
    }
}

#[test]
fn a_question_asks_again_and_no_brings_the_dialog_back() {
    let said = terminal(GAME, &["7", "Quit", "maybe", "", "No", "2"]);
    let asks_again = "not one of the answers";
    assert_in_order(
        &said,
        &["End the match and the game?", asks_again, asks_again, "2 guesses left"],
    );
    assert_eq!(last_report(&said), ["Match 1: 1 to 10, win, 2 guesses"]);
}

#[test]
fn the_menu_opens_a_program_and_is_returned_to() {
    for choice in ["1", "Classic"] {
        let said = terminal("", &[choice, "q", "y", "q"]);
        assert_in_order(&said, &["classic", "Guess a number", "Thanks for playing", "classic"]);
    }
}
