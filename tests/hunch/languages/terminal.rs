//! The terminal and the commands.

use tempfile::TempDir;

use super::speaking;
use crate::source::messages::{languages, translations};
use crate::support::{assert_in_order, hunch, run, saved};

const GAME: &str = "classic --console --seed test";

#[test]
fn an_unknown_language_is_refused_with_the_list() {
    let ran = run(&mut hunch("--lang xx"));
    let list = languages().join(", ");
    assert_eq!(ran.err, format!("hunch: --lang cannot be used: \"xx\" is not one of {list}.\n"));
    assert_eq!((ran.status, run(&mut hunch("roll 1 6 --lang")).status), (2, 2));
    assert!(hunch::Headless::at("").in_language("xx").is_err());
}

#[test]
fn the_language_may_stand_anywhere_and_mistakes_are_told_in_it() {
    for arguments in ["--lang de roll 1 6 --count x", "roll 1 6 --count x --lang=de-AT"] {
        let ran = run(&mut hunch(arguments));
        assert_eq!(ran.err, "hunch: --count lässt sich nicht verwenden: \"x\" ist keine Zahl.\n");
        assert_eq!(ran.status, 2);
    }
}

#[test]
fn its_own_answers_work_beside_the_english_ones() {
    let input = "tipp\n5\nhint\n2\nj\n8\nrückblick 1\ny\nabbrechen\nJA\n";
    let said = run(hunch(&format!("{GAME} --lang de")).write_stdin(input)).out;
    assert_in_order(
        &said,
        &[
            "Probier 5",
            "Probier 2",
            "Gib ja oder nein ein.",
            "8 ist richtig!",
            "Rückblick auf Partie 1",
        ],
    );
    assert_in_order(&said, &["Partie und Spiel beenden?", "Schlussbericht", "Danke fürs Spielen"]);
    let said = speaking("uk", "#puzzles/clues-1").terminal("Поясни 1\nспитати 1\nask 1\n").unwrap();
    assert!(said.contains("Картку 1 уже зіграно"), "{said}");
}

#[test]
fn the_test_frame_reports_in_the_language() {
    let ran = run(&mut hunch("test-frame 1 6 --draws 1000 --seed test --lang de"));
    let case = "gut: Minimum 1, Maximum 6. 1000 Ziehungen, kleinste Zahl 1, größte 6.";
    assert_eq!(ran.out, format!("{case}\n1 von 1 Paar bestanden (Code test)\n"));
}

#[test]
fn json_and_rolls_are_the_same_in_every_language() {
    for arguments in [
        "roll -2000000 2000000 --seed test --count 3",
        "review 1 100000 --guesses 2 --secret 3 50000 7 --json",
        "test-frame 1 6 --draws 1000 --seed test --generator never-high --json",
        "stats --json",
    ] {
        let english = run(&mut hunch(arguments));
        assert!(!english.out.is_empty(), "{}", english.err);
        for tag in translations() {
            let ran = run(&mut hunch(&format!("{arguments} --lang {tag}")));
            assert_eq!((ran.status, &ran.out), (english.status, &english.out));
        }
    }
}

#[test]
fn the_same_play_leaves_the_same_save_in_every_language() {
    let save_in = |tag: &str| {
        let folder = TempDir::new().unwrap();
        let input = "1\n2\n3\n4\n5\n6\n7\ny\n".repeat(5);
        speaking(tag, "#daily").saving_in(&folder).terminal(input).unwrap();
        saved(&folder)
    };
    let english = save_in("en");
    assert!(english["guest"]["stats"]["matches"].as_u64() > Some(1));
    for tag in translations() {
        assert_eq!(save_in(&tag), english, "{tag}");
    }
}

#[test]
fn numbers_and_dates_are_written_its_way_and_a_number_can_be_typed_back() {
    let said =
        speaking("de", "#custom/test/1/1000000/1").terminal("1\u{A0}000\u{A0}000\n").unwrap();
    let million = "1\u{A0}000\u{A0}000";
    assert_in_order(&said, &[&format!("von 1 bis {million}."), &format!("{million} ist zu hoch")]);
    assert!(said.contains("0,0001\u{A0}%"), "{said}");
    let said = speaking("uk", "#daily/2024-03-09").terminal("").unwrap();
    assert!(said.contains("Гра дня, 9\u{A0}березня 2024"), "{said}");
}

#[cfg(feature = "window")]
mod in_a_window {
    use super::*;

    #[test]
    fn a_script_reads_the_same_english_on_a_german_system_with_german_in_the_save() {
        let folder = TempDir::new().unwrap();
        let mut player = crate::support::driver::Player::of(speaking("en", "").saving_in(&folder));
        player.activate("Settings").activate("Deutsch");
        for arguments in [GAME, "classic --seed test", "roll 2 1", "stats"] {
            let input = "5\n2\nno\n";
            let copy = TempDir::new().unwrap();
            std::fs::copy(folder.path().join("save.json"), copy.path().join("save.json")).unwrap();
            let german = ["LANGUAGE", "LC_ALL", "LANG"].map(|name| (name, "de_DE.UTF-8"));
            let there = run(hunch(arguments)
                .envs(german)
                .env("HUNCH_DATA_DIR", copy.path())
                .write_stdin(input));
            let here = run(hunch(arguments).write_stdin(input));
            assert_eq!((there.status, there.out, there.err), (here.status, here.out, here.err));
        }
    }
}
