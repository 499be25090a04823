//! `hunch class`.

use serde_json::{Value, json};

use super::pupils::{CODE, GAME, SECRETS, crowd, guesses, link, play_of, played, pupil};
use crate::support::{Ran, assert_in_order, hunch, run};

pub fn new(arguments: &str) -> String {
    let Ran { status, out, err } = run(&mut hunch(&format!("class new {arguments}")));
    assert_eq!((status, err.as_str(), out.lines().count()), (0, "", 1));
    out.trim().into()
}

pub fn lines(moves: &[i64]) -> String {
    moves.iter().map(|guess| format!("{guess}\n")).collect()
}

pub fn results(text: impl Into<Vec<u8>>, flag: &str) -> Ran {
    run(hunch(&format!("class results - {flag}")).write_stdin(text))
}

pub fn summary(text: impl Into<Vec<u8>>) -> Value {
    let found: Value = serde_json::from_str(&results(text, "--json").out).unwrap();
    let names: Vec<_> =
        found["results"].as_array().unwrap().iter().map(|row| &row["name"]).collect();
    json!([names, found["repeated"], found["damaged"]])
}

#[test]
fn a_ready_lessons_code_fits_a_wall() {
    let lessons = [
        "custom 1 100 7 --matches 3",
        "custom -50 50 7 --matches 3",
        "classic",
        "puzzles clues-6 clues-7 clues-8",
    ];
    for code in lessons.map(new) {
        assert!(
            code.len() <= 16 && !code.contains(['0', 'O', '1', 'I', 'L', '5', 'S', '8']),
            "{code}"
        );
    }
}

#[test]
fn a_bad_set_up_or_code_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("new custom 9 1 3".into(), "HIGH"),
        ("new classic --matches 11".into(), "--matches"),
        ("new puzzles echo-9".into(), "LEVEL"),
        (format!("new puzzles {}", "echo-1 ".repeat(9)), "1 to 8 levels"),
        (format!("play {}", &CODE[..12]), "too short"),
        (format!("play {}", CODE.replace('K', "X")), "a letter of the class code is wrong"),
        (format!("play {}", CODE.replace('K', "O")), "no class code has \"O\""),
        (format!("play {CODE} --name {}", "x".repeat(25)), "--name"),
    ] {
        let Ran { status, err, .. } = run(&mut hunch(&format!("class {arguments}")));
        assert!(status == 2 && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn a_pupil_plays_exactly_the_set_matches_and_ends_with_the_result() {
    let moves = SECRETS.map(|secret| guesses(secret, 0.5));
    let typed = format!("Zoë\nhint\n{}{}7\n", lines(&moves[0]), lines(&moves[1]));
    let said =
        run(hunch(&format!("class play {} --console", CODE.to_lowercase())).write_stdin(typed)).out;
    assert_in_order(
        &said,
        &[
            "first name",
            "\"hint\" is not a number",
            "Match 1 of 2",
            "Match 2 of 2",
            "Best guesses: 100%",
        ],
    );
    assert!(said.lines().last().unwrap().starts_with("Result: #result/"));
    assert_eq!(played(&said), play_of("Zoë", 0.5));
}

#[test]
fn a_place_is_kept_for_its_own_pupil_alone() {
    let folder = tempfile::tempdir().unwrap();
    let play = |name: &str, moves: &[i64]| {
        let mut command = hunch(&format!("class play {CODE} --console --name {name}"));
        run(command.env("HUNCH_DATA_DIR", folder.path()).write_stdin(lines(moves))).out
    };
    let moves = |share| SECRETS.map(|secret| guesses(secret, share)).concat();
    let stopped = play("Ann", &moves(0.5)[..2]);
    assert!(stopped.contains("Your place is kept") && !stopped.contains("Result:"));
    assert_eq!(played(&play("Bo", &moves(0.3))), play_of("Bo", 0.3));
    assert_eq!(played(&play("ann", &moves(0.5)[2..])), play_of("Ann", 0.5));
    assert_eq!(played(&play("Ann", &moves(0.1))), play_of("Ann", 0.1));
    assert_eq!(crate::support::saved(&folder)["guest"]["stats"]["matches"], 0);
}

#[test]
fn set_puzzles_have_one_try_each_and_give_stars() {
    let code = new("puzzles balloons-1 balloons-1 --no-hints");
    let typed = "restart\nhint\n".to_owned() + &"1\n2\n3\n4\n".repeat(2);
    let said = run(hunch(&format!("class play {code} --console --name Al")).write_stdin(typed)).out;
    assert_in_order(
        &said,
        &["one try at each level", "no Hint or Undo", "puzzle 1 of 2", "puzzle 2 of 2"],
    );
    let found: Value = serde_json::from_str(&results(said, "--json").out).unwrap();
    let row = &found["results"][0];
    assert_eq!(
        json!([row["matches"], row["wins"], row["stars"], row["code"]]),
        json!([2, 2, 6, code])
    );
}

#[test]
fn every_result_is_found_in_a_chat_or_an_email() {
    let [ann, bo, cy, di] = [("Ann", 0.5), ("Bo", 0.4), ("Cy", 0.2), ("Di", 0.0)]
        .map(|(name, share)| pupil(name, share));
    let chat = format!(
        "[9:01] Di: https://a.example/{di}!!\r\nthe result/score was fine\n> On Monday, Bo wrote:\n> <{}\n> {}>\n\
         {}=\r\n{}thanks\nhttps://safe.example/?url=x{}&y=1 {di} {} #result/",
        &bo[..30],
        &bo[30..],
        &cy[..10],
        &cy[10..],
        ann.replace("#result/", "%23result%2F"),
        &ann[..40],
    );
    let expected = json!([["Ann", "Bo", "Cy", "Di"], 1, 2]);
    let utf16: Vec<u8> =
        format!("\u{FEFF}{chat}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [chat.clone().into_bytes(), utf16, [b"caf\xe9 ", chat.as_bytes()].concat()] {
        assert_eq!(summary(text), expected);
    }
}

#[test]
fn the_table_goes_by_skill_and_a_second_result_follows_its_first() {
    let knew_it = link(GAME, "Lucky", &SECRETS.map(|secret| vec![1, secret]));
    let text = [knew_it, pupil("Sam", 0.3), pupil("Ann", 0.5), pupil("sam", 0.5)].join(" ");
    assert_eq!(summary(text), json!([["Ann", "Sam", "sam", "Lucky"], 0, 0]));
}

#[test]
fn moves_that_could_not_have_been_played_are_damage() {
    let [first, second] = SECRETS.map(|secret| vec![secret]);
    let forged = [
        link(GAME, "Short", std::slice::from_ref(&first)),
        link(GAME, "Unfinished", &[first.clone(), vec![1]]),
        link(GAME, "Beyond", &[vec![i64::MIN, SECRETS[0]], second.clone()]),
        link(GAME, "Late", &[vec![SECRETS[0]; 2], second.clone()]),
        link(GAME, "\u{1b}[2J", &[first, second]),
        link((1, false, "K7M", &[u64::MAX; 4]), "Huge", &[]),
        link((2, false, "K7M", &[47]), "Long", &[vec![-1; 3000]]),
        link((9, false, "K7M", &[]), "Unknown", &[]),
    ];
    assert_eq!(summary(forged.join("\n")), json!([[], 0, 8]));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let csv =
        results(["=1+1", "Zoë", "a\";=b,c"].map(|name| pupil(name, 0.5)).join(" "), "--csv").out;
    let firsts: Vec<_> = csv
        .split_terminator("\r\n")
        .map(|line| line.split_once(",2,2,").map_or(line, |it| it.0))
        .collect();
    assert!(firsts[0].starts_with("\u{FEFF}\"name\",\"matches\",\"wins\",\"accuracy\""));
    assert_eq!(firsts[1..], ["\"'=1+1\"", "\"Zoë\"", "\"a\"\";=b,c\""]);
}

#[test]
fn more_than_a_board_holds_is_refused() {
    assert_eq!(summary(crowd(1000).repeat(2))[1], 1000);
    for (text, cause) in
        [(crowd(1001), "holds 1000 results"), ("#result/1vvv".repeat(350_000), "4 MiB")]
    {
        let Ran { status, out, err } = results(text, "--json");
        assert!(status == 1 && out.is_empty() && err.contains(cause), "{err}");
    }
}
