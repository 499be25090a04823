//! Custom, Devious, Mind Reader and game codes.

use crate::support::{assert_in_order, terminal};

#[test]
fn ending_before_the_first_match_reports_nothing() {
    assert_in_order(&terminal("#custom", &["1"]), &["No matches played", "Thanks for playing"]);
}

#[test]
fn a_devious_loss_repeats_the_level_and_names_the_slip() {
    let said = terminal("#devious/test", &["1", "4", "5", "y"]);
    let slip = "1 let the win go. 3 or 4 would have kept it.";
    assert_in_order(&said, &["Level 1", "The number was", slip, "already gone", "Level 1"]);
    assert!(!said.to_lowercase().contains("luck"));
}

#[test]
fn mind_reader_asks_even_when_one_number_is_left() {
    let said =
        terminal("#mind-reader", &["low", "LOW", "low", "low", "low", "low", "correct", "n"]);
    assert_in_order(
        &said,
        &["Is it 50?", "Is it 75?", "Is it 100?", "Your number is 100", "7 guesses"],
    );
    assert!(!said.to_lowercase().contains("luck"));
    let past_the_end = terminal("#mind-reader", &["high"; 6]);
    let clash = "\"1 is too high\" and \"1 is the lowest number\" cannot both be true";
    assert_in_order(&past_the_end, &[clash, "Is it 1?"]);
}

#[cfg(feature = "window")]
mod in_a_window {
    use bevy::input::keyboard::Key;

    use super::*;
    use crate::support::driver::Player;
    use crate::support::last_report;

    /// The first secrets of the code `test`, worked out apart from Hunch.
    const HUNDRED_SECRET: i64 = 85;
    const HUGE_SECRET: i64 = -286614165;
    const HUGE: &str = "#custom/test/-1000000000/1000000000/31";

    /// Guesses the middle from `low` to `high` until the match is over.
    fn halve(
        player: &mut Player,
        mut low: i64,
        mut high: i64,
        mut after_each: impl FnMut(&mut Player),
    ) {
        while !player.text().contains("has been recorded") {
            let middle = (low + high).div_euclid(2);
            if player.enter(middle).text().contains("is too high") {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
            after_each(player);
        }
    }

    #[test]
    fn custom_goes_through_its_four_stages() {
        let mut player = Player::at("#custom/test");
        player.sees("Your game, your rules").click("OK");
        player.sees("Best play wins 100%. 7 guesses make a win certain.");
        player.write("\t\t3").sees("Best play wins 7%.");
        player.click("Below zero");
        assert_eq!(player.control("Lowest number").value, "-50");
        player.click("Hundred").click("Play").sees("7 guesses left. Guess a number from 1 to 100.");
        player.enter(HUNDRED_SECRET).enter("").sees("Match 1: 1 to 100, win, 1 guess");
        assert_eq!(player.copy(), "#custom/test/1/100/7");
    }

    #[test]
    fn a_refused_value_keeps_the_others() {
        let mut player = Player::at("#custom");
        player.enter("").enter("5\t4\t9").sees("\"4\" is outside the range 5 to 1000000000");
        assert!(player.control("Highest number").has_focus);
        player
            .enter("5")
            .sees("9 guesses left. Guess a number from 5 to 5.")
            .enter("5")
            .sees("a win");
        let said = terminal("#custom", &["x", "-3", "-4", "-3", "0", "1", "-3"]);
        assert_in_order(
            &said,
            &["not a number", "Lowest", "range -3 to", "Highest", "range 1 to 100", "100%"],
        );
        assert_eq!(last_report(&said), ["Match 1: -3 to -3, win, 1 guess"]);
    }

    #[test]
    fn two_billion_numbers_zoom_down_to_tiles() {
        let mut player = Player::at(HUGE);
        let mut views = vec![];
        halve(&mut player, -1_000_000_000, 1_000_000_000, |player| {
            let text = player.text();
            views.extend(["Number line", "Tile"].into_iter().filter(|view| text.contains(view)));
        });
        views.dedup();
        assert_eq!(views, ["Number line", "Tile"]);
        player.sees(&format!("{HUGE_SECRET} is correct"));
    }

    #[test]
    fn devious_is_won_by_halving_through_every_level() {
        let mut player = Player::at("#devious/test");
        player.sees("I never lie").click("OK");
        for level in 1..=16 {
            let text = player.sees(&format!("Level {level}\n")).text();
            let range = text.split("number from ").nth(1).unwrap().split('.').next().unwrap();
            let (low, high) = range.split_once(" to ").unwrap();
            assert!(level != 5 || low == "247", "the code pins the start of a range");
            halve(&mut player, low.parse().unwrap(), high.parse().unwrap(), |_| ());
            player.enter("").does_not_see("Luck").does_not_see("Accuracy").enter("");
        }
        player.sees("Thanks for playing").sees("16 wins in 16 matches");
    }

    #[test]
    fn either_clashing_answer_can_be_taken_back() {
        for (answer, asks_again) in [("6 is too high", "Is it 6?"), ("5 is too low", "Is it 5?")] {
            let mut player = Player::at("#mind-reader");
            player.sees("Is it 50?").cancels_and_declines().click("1 to 10").sees("Is it 5?");
            player.click("Too low").click("Too high").click("Too high");
            player
                .sees("\"6 is too high\" and \"5 is too low\" cannot both be true")
                .cancels_and_declines();
            player.click(&format!("Take back \"{answer}\"")).sees(asks_again);
            player.click("Correct").sees("Your number is").cancels_and_declines();
            player.write("\n\n").sees("Think of a number from 1 to 10.");
        }
    }

    #[test]
    fn a_copied_code_plays_the_same_game_and_ends_with_a_text_to_share() {
        let mut first = Player::at("#classic");
        let mut guesses = 1..;
        while !first.text().contains("has been recorded") {
            first.enter(guesses.next().unwrap());
        }
        let text = first.text();
        let secret = (1..=10)
            .find(|number| {
                text.contains(&format!("was {number}."))
                    || text.contains(&format!("\n{number} is correct"))
            })
            .unwrap();
        let code = first.enter("").copy();
        first.write("n").does_not_see("Your turn");

        let mut second = Player::at("");
        second.click("Play a code").enter(code.to_lowercase()).enter(secret).sees("a win");
        let shared = second.write("\nn").copy();
        assert!(shared.starts_with("Hunch Classic: 1 win in 1 match"), "{shared}");
    }

    #[test]
    fn play_a_code_takes_links_and_explains_what_it_refuses() {
        let mut player = Player::at("");
        player.click("Play a code").enter("").sees("The code is empty");
        player.enter("https://example.org/#chess").sees("does not lead to a game");
        player.press(Key::Escape).sees("Play Classic").click("Play a code");
        player.enter("Your turn: https://example.org/a/#custom/test/1/100/7");
        player.enter(HUNDRED_SECRET).sees("a win has been recorded");
        Player::at("")
            .click("Play a code")
            .write("abc")
            .click("Play as Devious")
            .sees("I never lie");
    }

    #[test]
    fn a_wrong_answer_to_mind_reader_can_be_undone() {
        let mut player = Player::at("#mind-reader");
        player.does_not_see("Undo").write("hl").sees("Is it 37?").click("Undo").sees("Is it 25?");
        assert_in_order(&terminal("#mind-reader", &["high", "undo"]), &["Is it 25?", "Is it 50?"]);
    }

    #[test]
    fn cancel_just_leaves_a_game_that_has_not_begun() {
        let mut player = Player::at("#custom");
        player.click("Cancel").sees("Play Classic").activate("Custom").enter("");
        player.sees("Set up your game").click("Cancel").sees("Play Classic");
        player.activate("Devious").click("Cancel").sees("Play Classic");
        let said = terminal("#custom", &["quit", "yes"]);
        assert_in_order(&said, &["End the match and the game?", "No matches played", "Thanks"]);
    }
}
