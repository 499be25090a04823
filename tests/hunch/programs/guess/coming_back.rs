//! What a returning player finds: their place, their level, their slips and their face.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{assert_in_order, hunch, run, saved};

#[test]
fn the_terminal_starts_at_a_level_only_if_it_has_been_reached_or_has_a_code() {
    let said = |arguments| run(&mut hunch(&format!("devious --console {arguments}"))).out;
    let refused = said("--level 4");
    assert!(refused.contains("Level 4 is not open yet") && !refused.contains("Guess a number"));
    assert!(said("--level 4 --seed test").contains("Guess a number from 1 to 15"));
    assert!(said("--level 1").contains("Guess a number from 1 to 6"));
}

#[test]
fn a_game_started_at_a_level_counts_and_continues() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_hunch"))
        .args(["devious", "--console", "--level", "1"])
        .env("HUNCH_DATA_DIR", folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // The host leaves 4 to 6 after 3, and either end after 5.
    game.stdin.as_mut().unwrap().write_all(b"3\n5\n").unwrap();
    let mut lines = BufReader::new(game.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let answer = lines.find(|line| line.contains("5 is too")).unwrap();
    game.kill().unwrap();
    game.wait().unwrap();

    let last = if answer.contains("too high") { 4 } else { 6 };
    let mut again = hunch("devious --console --level 1");
    again.env("HUNCH_DATA_DIR", folder.path()).write_stdin(format!("yes\n{last}\n"));
    assert_in_order(&run(&mut again).out, &["Continue your game?", "a win has been recorded"]);
    assert_eq!(saved(&folder)["guest"]["levels"]["devious"], 2);
    assert_eq!(saved(&folder)["guest"]["stats"]["wins"], 1);
}

#[cfg(feature = "window")]
mod in_a_window {
    use bevy::input::keyboard::Key;

    use crate::support::driver::Player;

    /// From Devious's prompt. It wins the level by halving.
    fn win_level(player: &mut Player, mut low: i64, mut high: i64) {
        while !player.text().contains("a win has been recorded") {
            let guess = (low + high) / 2;
            assert!(low <= high, "{}", player.text());
            match player.enter(guess).text().contains("too high") {
                true => high = guess - 1,
                false => low = guess + 1,
            }
        }
        player.enter("");
    }

    #[test]
    fn home_keeps_the_game_and_continue_goes_straight_back() {
        let mut player = Player::at("#custom");
        player.enter("").enter("1\t1000\t5").enter(1).sees("1 is too low");
        player.click("Home").sees("Continue match 1").click("Custom");
        player.click("Continue").sees("1 is too low").sees("4 guesses");
        player.click("Home").click("Play Classic").enter(1).click("Home").click("Continue match 1");
        player.does_not_see("Continue your game?").does_not_see("3 guesses left").sees("Home");
    }

    #[test]
    fn devious_keeps_its_level_and_offers_every_one_up_to_it() {
        let mut player = Player::at("#devious");
        player.does_not_see("Play level").enter("");
        win_level(&mut player, 1, 6);
        player.click("Next level").sees("from 1 to 7");
        win_level(&mut player, 1, 7);
        player.click("No, thanks").enter("").sees("Level 3 of 16");
        player.click("Devious").sees("Play level 3").click("2").sees("from 1 to 7");
        player.enter(1).enter(1).enter(1).enter("").sees("Try again").click("No, thanks");
        player.enter("").sees("Level 3 of 16").click("Devious").enter("").sees("from 1 to 12");
    }

    #[test]
    fn a_code_with_a_level_opens_that_level_and_earns_none() {
        let mut player = Player::at("#devious/test/3");
        player.enter("").sees("from 1 to 12");
        win_level(&mut player, 1, 12);
        assert_eq!(player.copy(), "#devious/test/3");
        player.click("Home").does_not_see("of 16");
        Player::at("#devious/test/17").sees("16");
    }

    #[test]
    fn a_slip_comes_back_until_it_has_been_answered_well_twice() {
        let mut player = Player::at("");
        player.does_not_see("Practise my slips").click("Custom").enter("").enter("1\t1000\t2");
        // 1 is a slip. The same again is another, from 2 to 1,000 with one guess, where any is best.
        player.enter(1).enter(500).enter("").click("Home");
        player.click("Practise my slips").sees("from 1 to 1000").enter(1).sees("1 is risky");
        player.enter("").enter(500).sees("great guess").sees("1 slip is left");
        player.enter("").enter(500).sees("That was the last one").enter("").sees("No slips left");
        player.enter("").sees("Play Classic").does_not_see("Practise my slips");
    }

    #[test]
    fn a_second_try_starts_at_the_slip_and_goes_back_to_the_report() {
        let mut player = Player::at("#classic/test");
        player.enter(5).enter(1).enter(3).enter("").sees("That one got away");
        player.click("Try again from here").sees("from 1 to 4").sees("2 guesses");
        player.press(Key::Escape).sees("That one got away").click("Try again from here");
        while player.text().contains("Guess a number") {
            player.enter(1);
        }
        player.does_not_see("recorded").enter("").sees("Play another match?").sees("1 match");
    }

    #[test]
    fn the_lesson_is_offered_once_after_a_loss_with_a_slip() {
        let mut player = Player::at("#classic/test");
        player.enter(9).enter(8).enter(7).enter("").sees("Show me the trick").click("Play again");
        player.enter(1).enter(1).enter(1).enter("").sees("got away").does_not_see("the trick");
        let mut player = Player::at("#classic/test");
        player.enter(9).enter(8).enter(7).enter("").click("Show me the trick").sees("Pick a tile");
    }

    #[test]
    fn a_name_is_enough_and_a_tap_chooses() {
        let mut player = Player::at("#custom");
        player.enter("").enter("1\t1\t1").enter(1).enter("").click("Home");
        player.click("Sign in").click("Make a profile").enter("Ann").click("Yes, it was me");
        player.sees("Continue match").click("Ann").click("Change player").click("Make a profile");
        player
            .enter("ann")
            .sees("already")
            .replace_text("Bo")
            .enter("")
            .does_not_see("Continue match");
        player.click("Bo").click("Change player").click("Ann").sees("Continue match");
        player.click("Ann").click("Sign out").does_not_see("Continue match");
    }

    #[test]
    fn stats_tell_each_mode_apart() {
        let mut player = Player::at("#custom");
        player.enter("").enter("1\t1\t1").enter(1).enter("").click("Home");
        player.click("Devious").enter("").enter(1).enter(1).enter(1).enter("").click("Home");
        player.click("Stats").sees("Matches 2").sees("Play 9 more matches");
        player.click("Custom").sees("Matches 1").sees("Wins 1");
        player.click("Devious").sees("Matches 1").sees("Wins 0");
    }

    #[test]
    fn time_out_tells_its_rules_once_and_practice_has_no_clock() {
        let mut player = Player::at("#time-out/test");
        player.stop_clock().click("Practice").sees("Each hints at one word").click("Play Game");
        player.wait(std::time::Duration::from_secs(300)).sees("Mum's question 1 of 5");
        player.write("keyboardelphantumbrelaspaghetilobster").does_not_see("points");
        player.wait(std::time::Duration::from_secs(1)).click("Home").click("Time Out");
        player.click("Play Game").click("Play as guest").sees("1:00");
    }

    #[test]
    fn the_hub_offers_a_new_game_beside_a_saved_one() {
        let mut player = Player::at("");
        player.does_not_see("New game").click("Play Classic").click("Hint").enter("").click("Home");
        player.sees("Continue match 1").click("New game").sees("3 guesses left");
        player.click("Home").sees("Play Classic").does_not_see("New game");
    }

    #[test]
    fn custom_opens_at_the_last_set_up() {
        let mut player = Player::at("#custom");
        player.enter("").enter("-20\t20\t6").enter(0).press(Key::Escape).click("Yes");
        player.enter("").enter("").sees("Last: -20 to 20 in 6").activate("Custom").enter("");
        player.enter("").sees("6 guesses left").sees("from -20 to 20");
    }

    #[test]
    fn stats_of_matches_with_no_luck_promise_nothing_and_draw_no_empty_chart() {
        let mut player = Player::at("#devious");
        for _ in 0..4 {
            player.enter("").enter(1).enter(1).enter(1).enter("");
        }
        player.click("Home").click("Stats").sees("Matches 4").sees("left out of accuracy and luck");
        player.does_not_see("more matches").sees("none yet");
        player.does_not_see("Accuracy, in %").does_not_see("Luck, in wins");
    }
}
