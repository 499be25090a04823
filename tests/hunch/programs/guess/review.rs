//! The review, the hint and the lesson.

use serde_json::Value;

use crate::support::{assert_in_order, hunch, run};

#[test]
fn json_gives_par_slips_luck_and_each_guess() {
    let ran = run(&mut hunch("review 1 10 --guesses 3 --secret 1 7 6 3 --json"));
    let review: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(review["won"], false);
    let slip = &review["guesses"][1];
    let figures = [
        (&review["par"], 0.7),
        (&review["slips"], 1.0 / 6.0),
        (&review["luck"], -0.7 + 1.0 / 6.0),
        (&slip["best_chance"], 0.5),
        (&slip["chance"], 1.0 / 3.0),
        (&slip["guess"], 6.0),
        (&slip["best_low"], 2.0),
        (&slip["best_high"], 5.0),
    ];
    for (figure, expected) in figures {
        assert!((figure.as_f64().unwrap() - expected).abs() < 1e-12, "{figure} is not {expected}");
    }
    let verdicts = [0, 1, 2].map(|index| &review["guesses"][index]["verdict"]);
    assert_eq!(verdicts, ["best", "slip", "best"]);
}

#[test]
fn words_praise_good_play_but_not_a_free_choice() {
    let told = |arguments: &str| run(&mut hunch(&format!("review {arguments}"))).out;
    assert_in_order(
        &told("1 10 --guesses 3 --secret 1 7 6 9"),
        &[
            "A loss. That one got away",
            "It was 1. Great guesses find it 7 times in 10.",
            "7 was a great guess.",
            "6 was risky. Near the middle rules out more.",
            "9 was already ruled out.",
            "Details",
            "7 kept your chance at 70%.",
            "6 cut your chance from 50% to 33%. 2, 3, 4 or 5 would have kept it.",
        ],
    );
    assert!(told("-7 7 --guesses 4 --secret -4 0 -4").contains("Perfect!"));
    assert!(told("1 10 --guesses 3 --secret 2 2").starts_with("A win. Lucky win!"));
    assert!(told("1 10 --guesses 3 --secret 1 7 4 2").contains("Great guesses, bad luck"));
    let hopeless = told("-1000000000 1000000000 --guesses 3 --secret 9 0 50 20");
    assert!(hopeless.contains("Almost any guess was as good as 0"), "{hopeless}");
    assert!(
        !hopeless.contains("great guess") && !hopeless.contains("Great guesses, bad"),
        "{hopeless}"
    );
}

#[test]
fn a_match_that_cannot_have_happened_is_refused() {
    for (arguments, cause) in [
        ("--secret 11 5", "--secret cannot be used: \"11\" is outside the range 1 to 10"),
        ("--secret 5 0", "\"0\" is outside the range"),
        ("--secret 5 5 6", "the guess 6 comes after the end"),
        ("--secret 5 4", "unfinished"),
    ] {
        let ran = run(&mut hunch(&format!("review 1 10 --guesses 3 {arguments}")));
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_terminals_lesson_asks_nothing_unless_it_is_played() {
    let [told, played] = ["lesson --console", "lesson --console --play"]
        .map(|arguments| run(&mut hunch(arguments)).out);
    assert!(told.contains("Found it!") && !told.contains("> "), "{told}");
    assert_in_order(&played, &["Pick a tile", "> "]);
}

#[cfg(feature = "window")]
mod in_a_window {
    use bevy::input::keyboard::Key;

    use super::*;
    use crate::support::driver::Player;
    use crate::support::{last_report, terminal};

    const GAME: &str = "#classic/test";

    #[test]
    fn any_earlier_match_can_be_opened() {
        let mut player = Player::at(GAME);
        player.write("5\n2\n\n\n1\n2\n3\n\n").sees("That one got away").does_not_see("Accuracy");
        player.activate("Details").sees("Accuracy 60%");
        player.click("Match 1: 1 to 10, win, 2 guesses").sees("Perfect!").sees("Luck +30%");
        player.press(Key::ArrowDown).sees("It was 8.").press(Key::ArrowUp).sees("It was 2.");
        let said = terminal(GAME, &["5", "2", "y", "8", "review 3", "Review 1"]);
        assert_in_order(
            &said,
            &["Review of match 2", "not one of the answers", "Review of match 1: Perfect!"],
        );
    }

    #[test]
    fn on_a_phone_the_verdict_comes_before_the_table() {
        let mut player = Player::at(GAME);
        player.resize(390.0, 844.0).write("2\n\n");
        let row = player.control("Match 1: 1 to 10, win, 1 guess").area;
        let review =
            player.controls().into_iter().find(|control| control.name.starts_with("It was 2"));
        assert!(review.unwrap().area.bottom() < row.top());
    }

    #[test]
    fn a_hint_points_at_the_middle_and_costs_nothing() {
        let mut player = Player::at(GAME);
        player.enter(7).write("2").click("Hint").sees("Try 3").press(Key::Escape).frames(1);
        player
            .sees("2 guesses left")
            .enter("")
            .enter("")
            .sees("You had a hint")
            .does_not_see("Perfect");
        let said = terminal(GAME, &["hint", "2"]);
        assert_in_order(&said, &["Try 5", "3 guesses left", "You had a hint"]);
        assert_eq!(last_report(&said), ["Match 1: 1 to 10, win, 1 guess"]);
    }

    #[test]
    fn the_lesson_tells_a_ruled_out_guess_from_a_big_pile() {
        let mut player = Player::at("#lesson");
        player.enter(8).click("Now you try").enter(8).write("8").sees("8 is already ruled out");
        player.enter("").enter(8).enter(8).sees("8 was already ruled out").does_not_see("too big");
        player.click("Try again").enter(1).enter(2).enter(3).enter(4);
        player.sees("One pile was too big").does_not_see("already ruled out");
    }

    #[test]
    fn the_lesson_is_played_and_can_be_left() {
        let mut player = Player::at("");
        player.click("Lesson").write("2").sees("2 leaves piles of 1 and 13").enter("");
        player
            .sees("The edge, or the middle?")
            .sees("8 leaves piles of 7 and 7")
            .click("Now you try");
        player.enter(1).enter(1).enter(1).enter(1).sees("I got away!").click("Try again");
        let mut low = 1;
        let mut high = 15;
        for _ in 0..4 {
            let middle = (low + high) / 2;
            match player.enter(middle).text().contains("too high") {
                true => high = middle - 1,
                false => low = middle + 1,
            }
        }
        player.sees("Found it!").enter("").sees("Play Classic");
        player.click("Lesson").press(Key::Escape).sees("Play Classic");
    }
}
