//! Time Out, on a manual clock.

use crate::support::{hunch, run, terminal};

#[test]
fn the_terminal_says_that_it_needs_a_window() {
    let ran = run(&mut hunch("time-out --console"));
    assert_eq!(
        (ran.status, ran.err.as_str()),
        (2, "hunch: Time Out needs a window, and cannot be played in the terminal.\n")
    );
    assert!(terminal("", &["code", "#time-out"]).contains("needs a window"));
}

#[cfg(feature = "window")]
mod in_a_window {
    use std::time::Duration;

    use bevy::input::ButtonState;
    use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};
    use hunch::Headless;
    use tempfile::TempDir;

    use crate::support::assert_in_order;
    use crate::support::driver::Player;

    const FILE: &str = include_str!("../../../assets/words/en/time-out.txt");

    fn seconds(count: f64) -> Duration {
        Duration::from_secs_f64(count)
    }

    /// A guest at the first question of a fixed round. The clock moves only when it is told to.
    fn seeded_round() -> Player {
        let mut player = Player::at("#time-out/test");
        player.start_guest_round();
        player
    }

    fn blanks(player: &mut Player) -> String {
        player
            .text()
            .lines()
            .find_map(|line| line.strip_prefix("Word:"))
            .unwrap_or_default()
            .replace(' ', "")
    }

    /// Solves the word on screen by trying the file's answers to its question, and returns it.
    fn solve(player: &mut Player) -> &'static str {
        let shown = player.text();
        let question =
            FILE.lines().position(|line| line.ends_with('?') && shown.contains(line)).unwrap();
        let is_still_asked =
            |player: &mut Player| player.text().contains(FILE.lines().nth(question).unwrap());
        for answer in FILE.lines().nth(question + 1).unwrap().split(' ') {
            for (place, letter) in answer.char_indices() {
                let fits = |word: String| {
                    word.len() == answer.len()
                        && word.chars().zip(answer.chars()).enumerate().all(
                            |(at, (seen, wanted))| {
                                seen.eq_ignore_ascii_case(&wanted) || (seen == '_' && at >= place)
                            },
                        )
                };
                if fits(blanks(player)) && !is_still_asked(player.write(&letter.to_string())) {
                    return answer;
                }
            }
        }
        panic!("no answer fits:\n{shown}");
    }

    fn seeded_words() -> [&'static str; 5] {
        let mut player = seeded_round();
        [(); 5].map(|()| solve(&mut player))
    }

    /// Each letter of `word` once.
    fn keys_of(word: &str) -> String {
        word.char_indices()
            .filter(|(at, letter)| !word[..*at].contains(*letter))
            .map(|(_, letter)| letter)
            .collect()
    }

    fn wrong_letter(word: &str) -> String {
        ('a'..='z').rev().find(|letter| !word.contains(*letter)).unwrap().into()
    }

    #[test]
    fn the_start_screen_has_four_ways_in() {
        let mut player = Player::at("#time-out");
        player.click("High Scores").sees("No scores yet").click("OK");
        player
            .click("Play Intro")
            .sees("failed her midterms")
            .write("\n\n\n\n")
            .sees("How to Play");
        player
            .press(Key::Escape)
            .click("How to Play")
            .click("Play Game")
            .sees("Who is playing?")
            .click("Close");
        player
            .click("Play Intro")
            .click("Next")
            .click("Skip")
            .click("Play as guest")
            .sees("Mum's question 1 of 5");
    }

    #[test]
    fn a_win_adds_a_point_for_each_whole_second_left() {
        let mut player = seeded_round();
        player.wait(seconds(17.25)).sees("0:43");
        player.write(&seeded_words().map(keys_of).concat());
        player
            .sees("You're in!")
            .sees("Words 50")
            .sees("Time bonus 42")
            .sees("Score 92")
            .sees("not ranked");
    }

    #[test]
    fn a_loss_at_zero_shows_the_missed_word() {
        let words = seeded_words();
        let mut player = seeded_round();
        player.write(&keys_of(words[0])).sees("Mum's question 2 of 5").sees("10 points");
        player.wait(seconds(59.999)).sees("0:01").wait(seconds(0.001)).sees("Time out!");
        player.sees(&words[1].to_uppercase()).sees("Time bonus 0").sees("Score 10");
        player.click("Play again").sees("1:00").sees("0 points");
        player.wait(seconds(60.0)).press(Key::Escape).sees("Play Classic");
    }

    #[test]
    fn a_word_finished_in_the_last_instant_wins() {
        let mut keys = seeded_words().map(keys_of).concat();
        let mut player = seeded_round();
        let last = keys.pop().unwrap().to_string();
        player.write(&keys).wait(seconds(59.999)).send_text(&last).frames(1);
        player.wait(seconds(0.02)).sees("You're in!").sees("Score 50");
    }

    #[test]
    fn a_wrong_letter_can_use_up_the_last_second() {
        let wrong = wrong_letter(seeded_words()[0]);
        seeded_round().wait(seconds(59.0)).write(&wrong).sees("Time out!");
    }

    #[test]
    fn a_letter_counts_once_in_either_case_and_fills_every_place() {
        let words = seeded_words();
        let mut player = seeded_round();
        let wrong = wrong_letter(words[0]);
        player
            .write(&wrong)
            .write(&wrong.to_uppercase())
            .click(&wrong.to_uppercase())
            .write("7\n")
            .sees("0:59");
        let doubled = words.iter().position(|word| keys_of(word).len() < word.len()).unwrap();
        let word = words[doubled];
        let letter = word
            .chars()
            .find(|letter| word.matches(*letter).count() > 1)
            .unwrap()
            .to_ascii_uppercase();
        player
            .write(&words[..doubled].iter().map(|word| keys_of(word)).collect::<String>())
            .click(&letter.to_string());
        assert_eq!(blanks(&mut player), word.to_uppercase().replace(|other| other != letter, "_"));
    }

    #[test]
    fn the_letter_typed_counts_and_not_the_place_of_its_key() {
        let word = seeded_words()[0];
        let mut player = seeded_round();
        let window = player.window;
        let logical_key = Key::Character(word[..1].into());
        let key_code = if word.starts_with('y') { KeyCode::KeyZ } else { KeyCode::KeyY };
        let state = ButtonState::Pressed;
        player.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
        assert!(blanks(player.frames(3).sees("1:00")).starts_with(&word[..1].to_uppercase()));
    }

    #[test]
    fn cancel_and_lost_focus_stop_the_clock_and_hide_the_question() {
        let mut player = seeded_round();
        player.wait(seconds(5.0)).press(Key::Escape).does_not_see("Word:").wait(seconds(500.0));
        player
            .click("No")
            .sees("0:55")
            .lose_focus()
            .wait(seconds(500.0))
            .sees("Paused")
            .does_not_see("Word:");
        player.settle().stop_clock().click("Carry on").sees("0:55");
        solve(&mut player);
        player
            .click("Cancel")
            .click("Yes")
            .sees("Your score so far")
            .sees("Score 10")
            .enter("")
            .sees("Thanks");
    }

    #[test]
    fn ties_go_to_the_earlier_and_an_eleventh_player_is_told_their_place() {
        let folder = TempDir::new().unwrap();
        let open = |address| Headless::at(address).saving_in(&folder);
        let mut player = Player::of(open(""));
        // They register from Z down, so neither name nor chance can pass for order.
        for (place, name) in (1..=11).zip(('A'..='Z').rev()) {
            player.restart(open("#time-out")).resize(1280.0, 720.0).start_guest_round();
            solve(&mut player);
            if place == 10 {
                solve(&mut player);
            }
            player.wait(seconds(60.0)).click("High Scores").click("OK");
            player.click("Sign in to keep it").click("Make a profile");
            player.enter(name);
            if place == 1 && player.text().contains("Were you the guest?") {
                player.click("Start afresh");
            }
            player.click("High Scores").resize(1280.0, 1000.0);
            if place == 10 {
                assert_in_order(
                    &player.text(),
                    &["1, Q (you), 20", "2, Z, 10", "3, Y, 10", "10, R, 10"],
                );
            }
            if place == 11 {
                player.sees("You are in place 11, with a best of 10").does_not_see("(you)");
            }
            player.restart(open("")).click(&name.to_string()).click("Sign out");
        }
    }

    #[test]
    fn signing_in_starts_the_round_and_a_worse_score_keeps_the_best() {
        let mut player = Player::at("#time-out");
        player
            .stop_clock()
            .click("Play Game")
            .click("Make a profile")
            .enter("A")
            .click("Play Game");
        solve(&mut player);
        player
            .wait(seconds(60.0))
            .click("Play again")
            .wait(seconds(60.0))
            .sees("Score 0")
            .sees("a best of 10");
    }

    #[test]
    fn a_round_with_no_word_solved_is_not_ranked() {
        let mut player = Player::at("");
        player.register("Ann").activate("Time Out").stop_clock().activate("Play Game");
        player.activate("Play Game").wait(seconds(61.0)).wait(seconds(5.0)).sees("Score 0");
        player
            .sees("Solve a word")
            .does_not_see("place 1")
            .activate("High Scores")
            .sees("No scores yet");
    }

    #[test]
    fn the_story_in_ukrainian_draws_no_latin_letter() {
        let mut player = Player::of(Headless::at("#time-out").in_language("uk").unwrap());
        player.activate("Історія").sees("Оля провалила");
        for _ in 0..4 {
            for text in player.settle().painted_text() {
                assert!(
                    !text.words.contains(|letter: char| letter.is_ascii_alphabetic()),
                    "{text:?}"
                );
            }
            player.enter("");
        }
    }
}
