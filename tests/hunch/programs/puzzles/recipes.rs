//! Recipes wherever a level's name goes, and `hunch solve`.

use serde_json::{Value, json};

use crate::support::{assert_in_order, hunch, run, terminal};

fn solved(level: &str) -> Value {
    let ran = run(&mut hunch(&format!("solve {level} --json")));
    assert_eq!(ran.status, 0, "{}", ran.err);
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn solve_gives_the_recipe_the_target_the_best_moves_and_the_grade() {
    let toll = solved("TOLL/1-5-1");
    assert_eq!(toll, json!({"recipe": "toll/1-5-1", "target": 2, "best": ["1", "3"], "grade": 2}));
    assert_eq!(solved("toll-2"), toll);
    assert_eq!(solved("clues-4")["best"], json!(["ask 2", "ask 5"]));
    assert_eq!(solved("2026-01-02")["recipe"], Value::Null);
    let said = run(&mut hunch("solve fox/fg-ef")).out;
    assert_in_order(&said, &["fox/ef-fg", "Target: 2 guesses", "2 is not it", "2 is correct"]);
}

#[test]
fn solve_exits_with_1_for_no_solution_and_2_for_no_recipe() {
    for (level, status, cause) in [
        ("fox/ab-bf-ef-ae", 1, "cannot be solved"),
        ("balloons/50/1", 1, "more than 20 guesses"),
        ("fox/ab-ak", 2, "\"ak\""),
        ("chess", 2, "is not a puzzle"),
        ("today", 2, "is not over"),
        ("9999-01-01", 2, "has not come yet"),
    ] {
        let ran = run(&mut hunch(&format!("solve {level} --json")));
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{level}");
        assert!(ran.err.contains(cause), "{level}: {}", ran.err);
    }
}

#[test]
fn the_terminal_gives_prices_tunnels_and_rows_in_words() {
    let cases: [(&str, &[&str], &[&str]); 4] = [
        ("toll-1", &["2", "1", "3"], &["Target: 1 coin,", "1 costs 1, 2 costs 1", "Solved for"]),
        ("toll/1-5-1", &["1", "3", "2"], &["Target: 2 coins", "Solved for 2 coins: 3 stars"]),
        ("fox-3", &["1"], &["1 and 2, 3 and 4, 4 and 5", "from 2 to 3", "1 is not it"]),
        (
            "digits/3/6/given-316.0.2-615.0.3-413.0.1",
            &["561"],
            &["Target: 1 guess,", "316 has already had 0", "Solved in 1 guess: 3 stars"],
        ),
    ];
    for (level, moves, expected) in cases {
        assert_in_order(&terminal(&format!("#puzzles/{level}"), moves), expected);
    }
}

#[test]
fn a_recipe_opens_from_the_flag_the_map_and_a_class_code() {
    let flag = run(hunch("puzzles --level fox/ef-fg --console").write_stdin("2\n2\n")).out;
    assert!(flag.contains("Solved in 2 guesses: 3 stars"), "{flag}");
    assert!(terminal("#puzzles", &["Fox/EF-FG", "2", "2"]).contains("2 guesses: 3 stars"));
    let refused = run(&mut hunch("puzzles --level toll/1-99 --console"));
    assert!(refused.status == 2 && refused.err.contains("\"99\""), "{}", refused.err);

    let code = run(&mut hunch("class new puzzles fox/ef-fg toll/1-5-1")).out;
    let mut play = hunch(&format!("class play {} --name Al --console", code.trim()));
    let said = run(play.write_stdin("2\n2\n1\n3\n2\n")).out;
    assert_in_order(&said, &["2 guesses: 3 stars", "2 coins: 3 stars", "Result: "]);
}

#[cfg(feature = "window")]
#[test]
fn play_a_code_takes_a_recipe_however_it_is_pasted() {
    use crate::support::driver::Player;

    let pasted = |text: &str| {
        let mut player = Player::at("");
        player.activate("Play a code").replace_text(text).enter("");
        player
    };
    for text in ["toll/3-1-4", "Try Toll/3-1-4!", "https://example.org/#puzzles/toll/3-1-4."] {
        pasted(text).sees("Target: 1 coin");
    }
    pasted("toll/3-1-40").sees("\"40\" is outside");
}
