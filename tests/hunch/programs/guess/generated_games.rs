//! Generated games, checked against a model of the rules that shares no code with Hunch.

use proptest::prelude::*;

use crate::support::{TEST_SECRETS, last_report, seeded, terminal};

#[derive(Debug, Clone)]
enum Move {
    Guess(i64),
    FindTheSecret,
    Nonsense(&'static str),
    CancelThenNo,
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let one = prop_oneof![
        6 => (-1..25i64).prop_map(Move::Guess),
        1 => Just(Move::FindTheSecret),
        1 => prop::sample::select(vec!["", "7 8", "2,5", "yes", "1.000"]).prop_map(Move::Nonsense),
        1 => Just(Move::CancelThenNo),
    ];
    prop::collection::vec(one, 0..45)
}

/// The lines to type for these moves, and the report that they must give.
fn model(moves: &[Move]) -> (Vec<String>, Vec<String>) {
    let mut script = Vec::new();
    let mut report = Vec::new();
    let mut used = 0;
    let high = |played: usize| 10 * (played as i64 / 5 + 1);
    let line = |played: usize, result: &str, used: i32| {
        let guesses = if used == 1 { "guess" } else { "guesses" };
        format!("Match {}: 1 to {}, {result}, {used} {guesses}", played + 1, high(played))
    };
    for step in moves {
        let Some(&secret) = TEST_SECRETS.get(report.len()) else { break };
        let guess = match step {
            Move::Guess(number) => *number,
            Move::FindTheSecret => secret,
            Move::Nonsense(text) => {
                script.push(text.to_string());
                continue;
            }
            Move::CancelThenNo => {
                script.extend(["cancel".into(), "no".into()]);
                continue;
            }
        };
        script.push(guess.to_string());
        used += i32::from((1..=high(report.len())).contains(&guess));
        if guess == secret || used == 3 {
            report.push(line(report.len(), if guess == secret { "win" } else { "loss" }, used));
            script.extend(["q", "n", "y"].map(String::from));
            used = 0;
        }
    }
    if used > 0 {
        report.push(line(report.len(), "unfinished", used));
    }
    (script, report)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_report_is_what_the_rules_say(moves in moves()) {
        let (script, report) = model(&moves);
        let said = terminal("#classic/test", &script);
        prop_assert_eq!(last_report(&said), report);
    }

    #[test]
    fn any_bytes_end_in_thanks(input in prop::collection::vec(prop_oneof![Just(b'\n'), b'0'..=b'9', any::<u8>()], 0..200)) {
        let said = hunch::Headless::at("#classic/test").terminal(input).unwrap();
        prop_assert!(said.contains("Thanks for playing"));
    }
}
