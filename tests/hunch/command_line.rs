//! The real program through pipes, as a script would run it.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{assert_in_order, hunch, run};

#[test]
fn with_no_display_it_says_so_and_plays() {
    let ran = run(hunch("classic --seed test").write_stdin("2\nno\n"));
    let notice = "hunch: no display was found, so the game carries on in the terminal.\n";
    // A build with no window looks for no display.
    assert_eq!(ran.err, if cfg!(feature = "window") { notice } else { "" });
    assert_in_order(&ran.out, &["a win has been recorded", "Thanks for playing"]);
    assert!(!ran.out.contains('\u{1b}'), "a pipe gets no colour");
    assert_eq!(ran.status, 0);
}

#[test]
fn the_hub_ends_with_its_input() {
    let ran = run(&mut hunch("--console"));
    assert_in_order(&ran.out, &["classic", "\n> ", "Thanks for playing"]);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

#[test]
fn roll_prints_the_numbers_of_its_code() {
    assert_eq!(run(&mut hunch("roll 1 1,000 --count 3 --seed Dice")).out, "924\n91\n821\n");
    let negative: i64 = run(&mut hunch("roll -1,000 -999")).out.trim().parse().unwrap();
    assert!((-1000..=-999).contains(&negative));
}

#[test]
fn a_wrong_argument_gets_one_sentence_and_status_two() {
    let mistakes = [
        ("roll 6 1", "low (6) must be less than high (1)"),
        ("roll -1.5 3", "\"-1.5\" is not a whole number"),
        ("roll 1 99999999999999999999", "outside the range"),
        ("roll 1 6 --count -3", "--count cannot be used: \"-3\" is outside the range"),
        ("roll 1", "<HIGH>"),
        ("test-frame --draws 999", "\"999\" is outside the range 1000 to 100000000"),
        ("test-frame --generator dice", "\"dice\" is not one of sound, never-high"),
        ("test-frame 1", "<HIGH>"),
        ("chess", "\"chess\" is not one of classic"),
        ("classic --colour", "--colour"),
        ("classic --seed=", "the code is empty"),
    ];
    for (arguments, cause) in mistakes {
        let ran = run(&mut hunch(arguments));
        assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
        assert_eq!(
            (ran.status, ran.err.lines().count(), ran.out.as_str()),
            (2, 1, ""),
            "{arguments}"
        );
    }
}

#[test]
fn the_frame_prints_json_and_fails_with_status_one() {
    let json = |arguments| {
        let ran = run(&mut hunch(arguments));
        (ran.status, serde_json::from_str::<Value>(&ran.out).unwrap())
    };
    let case = json!({
        "low": "-3", "high": "03", "valid": true, "passed": true, "reason": null,
        "draws": 2000, "lowest": -3, "highest": 3,
    });
    let passed = json!({"passed": true, "cases": [case]});
    assert_eq!(json("test-frame -3 03 --draws 2000 --seed a --json"), (0, passed));
    let (status, invalid) = json("test-frame -inf 3 --json");
    assert_eq!((status, &invalid["cases"][0]["valid"]), (0, &json!(false)));
    assert_eq!(invalid["cases"][0]["low"], "-inf");
    let (status, flawed) = json("test-frame --generator overshoot --seed a --json");
    assert_eq!((status, &flawed["passed"]), (1, &json!(false)));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in ["roll 1 6 --count 1000000000", "classic --console"] {
        let folder = tempfile::TempDir::new().unwrap();
        let mut child = Command::new(env!("CARGO_BIN_EXE_hunch"))
            .env("HUNCH_DATA_DIR", folder.path())
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        // It may have ended already.
        _ = child.stdin.take().unwrap().write_all(b"5\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}
