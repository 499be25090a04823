//! Every host in the terminal, and the command line.

use crate::support::{assert_in_order, hunch, hunch_with_save, run, terminal};

#[test]
fn best_play_earns_three_stars_and_the_fourth_level_tells_the_idea() {
    let said = terminal("#puzzles/balloons-4", &["5", "9", "12", "14", "15"]);
    let expected =
        ["pops a balloon", "I have no secret", "Target: 5 guesses", "Guess a number from 1 to 15"];
    assert_in_order(&said, &expected);
    assert_in_order(&said, &["5 is too low", "Fits every answer: 6 to 15.", "9 is too low"]);
    let said = terminal("#puzzles/balloons-1", &["1", "2", "3", "4", "next"]);
    assert_in_order(&said, &["4 is correct!", "Solved in 4 guesses: 3 stars", "Balloons 2"]);
    assert!(!said.contains("Triangular"));
    assert!(follow_hints("balloons-4", false).contains("Triangular numbers"));
}

/// Finds each best move with Hint. Unless it `keeps_hints`, it then plays them with no help.
pub fn follow_hints(level: &str, keeps_hints: bool) -> String {
    let address = format!("#puzzles/{level}");
    let mut lines = best_moves(level);
    if keeps_hints {
        lines.insert(0, "hint".into());
    }
    terminal(&address, &lines)
}

pub fn best_moves(level: &str) -> Vec<String> {
    hinted_moves(Vec::new(), |lines| terminal(&format!("#puzzles/{level}"), lines))
}

/// These moves, and then the best ones to the end. `play` types lines into a new attempt.
pub fn hinted_moves(mut moves: Vec<String>, play: impl Fn(&[String]) -> String) -> Vec<String> {
    loop {
        let said = play(&[&moves[..], &["hint".into()]].concat());
        let Some(best) = said.lines().find_map(|line| line.strip_prefix("Try ")) else {
            return moves;
        };
        let card = said.lines().find_map(|line| {
            line.strip_prefix("Card ")?.strip_suffix(best.trim_matches('"'))?.strip_suffix(": ")
        });
        moves.push(card.map_or(best.into(), |place| format!("ask {place}")));
    }
}

#[test]
fn every_host_can_be_beaten_by_its_own_hints_which_cost_a_star() {
    for host in ::hunch::unstable::HOSTS.iter().map(|host| host.name) {
        let level = format!("{host}-3");
        assert!(follow_hints(&level, false).contains(": 3 stars\n"), "{level}");
        assert_in_order(&follow_hints(&level, true), &[": 2 stars\n", "no Hint or Undo"]);
    }
}

#[test]
fn each_host_answers_in_its_own_words() {
    let cases: [(&str, &[&str], &[&str]); 6] = [
        ("balloons-1", &["3"], &["3 is too high", "Not solved", "last balloon popped"]),
        ("warmer-4", &["3", "7", "7"], &["3 is not it", "7 is warmer", "7 is just as far"]),
        ("echo-4", &["5", "8"], &["5 is not it", "8 is not it\n5 is too low"]),
        ("fibber-5", &["5"], &["5 is too high", "answer: 1 to 4.", "was a lie: 6 to 9."]),
        (
            "digits-3",
            &["12"],
            &["Guess a code of 2 digits from 1 to 5", "1 in place, 0 out of place"],
        ),
        (
            "clues-1",
            &["explain 2", "ask 2"],
            &["Card 2: Is it prime?", "two factors", "Is it prime? "],
        ),
    ];
    for (level, moves, expected) in cases {
        assert_in_order(&terminal(&format!("#puzzles/{level}"), moves), expected);
    }
    let said = follow_hints("fibber-3", false);
    assert!(said.contains("I lied when I called") != said.contains("I told no lie"), "{said}");
}

#[test]
fn the_review_names_the_slip_and_undo_tries_again_from_there() {
    let said = terminal("#puzzles/balloons-3", &["4", "10", "9", "undo", "restart"]);
    let review = [
        "Not solved",
        "Your second guess cost a star",
        "You guessed: 10",
        "10 is too high: 5 left. One balloon left. Fits every answer: 5 to 9.",
        "Needs 5 guesses: 3 too many.",
        "This was better: 7",
        "7 is too high: 2 left.",
    ];
    assert_in_order(
        &said,
        &[&review[..], &["Taken back", "Guesses used: 1,", "2 balloons left"]].concat(),
    );
}

#[test]
fn nudge_gives_the_first_step_of_a_hint_and_hint_the_move() {
    let said = terminal("#puzzles/balloons-3", &["nudge"]);
    assert!(said.contains("could you still count up from 1 in time?") && !said.contains("Try 4"));
    let said = terminal("#puzzles/digits-1", &["12", "nudge"]);
    assert_in_order(&said, &["Think about this", "codes fit: "]);
    let said = terminal("#puzzles/balloons-1", &["nudge", "1", "2", "3", "4"]);
    assert!(said.contains("Solved in 4 guesses: 2 stars"), "{said}");
}

#[test]
fn the_second_miss_tells_the_idea_once() {
    let times_told = |misses: usize| {
        let lines = ["3", "restart"].repeat(misses);
        terminal("#puzzles/balloons-1", &lines).matches("Triangular numbers").count()
    };
    assert_eq!([1, 2, 3].map(times_told), [0, 1, 1]);
}

#[test]
fn what_is_refused_gets_its_cause_and_costs_nothing() {
    let cases = [
        ("echo-1", "9", "outside the range 1 to 4"),
        ("echo-1", "ask 1", "This host has no cards."),
        ("echo-1", "undo", "There is no guess to undo."),
        ("digits-1", "11", "the digit 1 twice"),
        ("digits-1", "123", "A code has 2 digits."),
        ("digits-1", "19", "digit 9 is outside"),
        ("clues-1", "ask 4", "There is no such card"),
    ];
    for (level, typed, cause) in cases {
        let said = terminal(&format!("#puzzles/{level}"), &[typed]);
        assert!(said.contains(cause) && !said.contains("Guesses used"), "{said}");
    }
    let said = terminal("#puzzles/clues-1", &["ask 1", "ask 1"]);
    assert_in_order(&said, &["already asked card 1", "Guesses used: 1,"]);
}

#[test]
fn the_hub_leads_to_the_map_and_the_map_to_any_level() {
    let said = terminal("", &["9", "echo-9", "Echo 2", "map", "next"]);
    let expected = [
        "0 of 192 stars",
        "Echo has levels 1 to 8",
        "from 1 to 7",
        "Next: balloons-1",
        "One balloon left",
    ];
    assert_in_order(&said, &expected);
    assert!(terminal("#puzzles/9999-01-01", &[""; 0]).contains("has not come yet"));
}

#[test]
fn the_command_line_opens_a_level_or_says_why_not() {
    let ran = run(hunch("puzzles --level warmer-2 --console").write_stdin("quit\n"));
    assert_eq!(ran.status, 0);
    assert_in_order(&ran.out, &["Target: 3 guesses", "Thanks for playing"]);
    for (arguments, cause) in [
        ("puzzles --level chess", "is not a puzzle like"),
        ("puzzles --level 2026-02-30", "is not a date"),
        ("puzzles --level 9999-01-01", "has not come yet"),
        ("daily --level echo-1", "daily has no levels"),
        ("puzzles --seed x", "puzzles takes no code"),
    ] {
        let ran = run(&mut hunch(arguments));
        assert!(ran.status == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
    let stats = run(&mut hunch_with_save("stats --json", Some("save-version-2.json"))).out;
    assert_eq!(serde_json::from_str::<serde_json::Value>(&stats).unwrap()["stars"], 5);
}

#[test]
fn digits_repeats_its_answers_and_leaves_the_codes_to_the_player() {
    let said = terminal("#puzzles/digits-3", &["12", "34"]);
    let prompt = said.rsplit("out of place").next().unwrap();
    assert_in_order(prompt, &["12: 1 in place, 0 out\n", "34: ", "Guesses used: 2"]);
    assert!(!said.contains("Fits every answer"), "{said}");
}
