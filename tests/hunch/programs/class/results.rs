//! Both versions of a result, and the mails and files that they arrive in.

use data_encoding::{BASE64, BASE64_MIME, BASE64URL_NOPAD};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::pupils::{CODE, GAME, SECRETS, guesses, link, pupil, sitting};
use super::terminal::{lines, results, summary};
use crate::support::{FIXTURES, Ran, hunch, run, seeded, terminal};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{FIXTURES}/results/{name}")).unwrap()
}

/// The name, attempt, finished matches and `finished` of each result.
fn rows(text: impl Into<Vec<u8>>) -> Value {
    let found: Value = serde_json::from_str(&results(text, "--json").out).unwrap();
    let row = |row: &Value| json!([row["name"], row["attempt"], row["matches"], row["finished"]]);
    found["results"].as_array().unwrap().iter().map(row).collect()
}

fn halving() -> [Vec<i64>; 2] {
    SECRETS.map(|secret| guesses(secret, 0.5))
}

#[test]
fn the_samples_of_both_versions_open() {
    assert_eq!(rows(sample("version-1.txt")), json!([["Zoë", 1, 2, true], ["zoë", 2, 2, true]]));
    assert_eq!(
        rows(sample("version-2.txt")),
        json!([["Sam", 1, 2, true], ["Sam", 1, 2, true], ["Cy", 1, 2, true], ["Bo", 1, 1, false]])
    );
}

#[test]
fn two_pupils_with_one_name_and_the_same_moves_are_two() {
    let play = || {
        let mut command = hunch(&format!("class play {CODE} --console --name Sam"));
        run(command.write_stdin(lines(&halving().concat()))).out
    };
    let both = play() + &play();
    assert_eq!(summary(both.repeat(2)), json!([["Sam", "Sam"], 2, 0]));
    assert_eq!(rows(both), json!([["Sam", 1, 2, true], ["Sam", 1, 2, true]]));
}

#[test]
fn the_latest_result_of_a_sitting_counts_in_whatever_order_they_come() {
    let mut links = [0, 1, 2].map(|matches| sitting("Al", 7, &halving()[..matches]));
    for _ in 0..3 {
        links.rotate_left(1);
        assert_eq!(rows(links.join(" ")), json!([["Al", 1, 2, true]]));
    }
}

#[test]
fn an_unfinished_result_still_needs_moves_that_could_have_been_played() {
    let [first, second] = halving();
    let forged = [
        sitting("Beyond", 1, &[vec![101]]),
        sitting("Skipped", 2, &[vec![50], second.clone()]),
        sitting("Extra", 3, &[first, second, vec![50]]),
    ];
    assert_eq!(summary(forged.join(" ")), json!([[], 0, 3]));
}

#[test]
fn a_name_is_the_same_in_any_case_spacing_or_apostrophe() {
    let text = [pupil("Jo O'Neil", 0.5), pupil("jo  o’neil", 0.4)].join(" ");
    assert_eq!(rows(text), json!([["Jo O'Neil", 1, 2, true], ["jo  o’neil", 2, 2, true]]));
}

#[test]
fn a_result_is_found_in_each_sample_mail() {
    for name in ["quoted-printable.eml", "base64.eml", "wrapped-twice.txt"] {
        assert_eq!(summary(sample(name)), json!([["Ann Lee"], 0, 0]), "{name}");
        let quoted = String::from_utf8(sample(name)).unwrap().replace('\n', " \r\n> ");
        assert_eq!(summary(quoted), json!([["Ann Lee"], 0, 0]), "{name}, quoted");
    }
}

fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(String::from_utf8_lossy);
    lines.collect::<Vec<_>>().join(line_end)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_result_is_found_whatever_filters_and_mail_do_to_its_link(
        is_marked: bool,
        filter in 0..7,
        mail in 0..5,
        width in 20..77usize,
    ) {
        let result = if is_marked { sitting("Al", 1, &halving()) } else { pupil("Al", 0.5) };
        let link = format!("https://a.example/{result}");
        let in_link = |link: &str| {
            format!("https://b.example/?url={}&x=0", utf8_percent_encode(link, NON_ALPHANUMERIC))
        };
        let link = match filter {
            0 => in_link(&in_link(&in_link(&link))),
            1 => link.replace('#', "-23").replace('/', "_") + "&d=DwMF",
            2 => format!("https://b.example/v3/__{}__;Iw!!x", link.replace('#', "*")),
            3 => format!("https://b.example/?u=a1{}&x=0", BASE64URL_NOPAD.encode(link.as_bytes())),
            4 => format!("https://b.example/?u={}", BASE64.encode(link.as_bytes())),
            5 => result.replace("#result/", "x9").to_uppercase(),
            _ => link,
        };
        // A filter's base64 is not looked for inside a mail's own wrapping.
        let text = match mail {
            _ if filter == 3 || filter == 4 => link,
            0 => wrapped(&link.replace('=', "=3D"), width, "=\r\n"),
            1 => wrapped(&link, width, "\n> > "),
            2 => wrapped(&link, width, "\u{200B}"),
            3 => wrapped(&link, width, "<wbr>"),
            _ => format!("MIME-Version: 1.0\n\n{}", BASE64_MIME.encode(link.as_bytes())),
        };
        prop_assert_eq!(summary(text.as_str()), json!([["Al"], 0, 0]), "{}", text);
    }
}

#[test]
fn a_challenge_in_the_chat_is_no_result_and_a_rewritten_link_can_be_damaged() {
    let challenge = pupil("Al", 0.5).replace("result", "challenge");
    let cut_short = pupil("Bo", 0.5)[..40].replace("#result/", "-23result_");
    assert_eq!(summary(format!("{challenge} {cut_short}.")), json!([[], 0, 1]));
}

#[test]
fn a_packed_file_or_a_picture_is_refused_with_what_to_do() {
    for (start, advice) in [(&b"PK\x03\x04"[..], "Unpack it"), (b"%PDF-1.7", "paste them")] {
        let Ran { status, err, .. } = results([start, &[0; 99]].concat(), "--json");
        assert!(status == 1 && err.contains(advice), "{err}");
    }
}

#[test]
fn the_board_and_its_rows_mean_the_same_by_luck() {
    // Best guesses win 7 Classic matches in 10, so each such win needed luck.
    let won = |secret| {
        let mut low = 1;
        let mut high = 10;
        let mut made = Vec::new();
        while made.len() < 3 && made.last() != Some(&secret) {
            let guess = (low + high) / 2;
            (low, high) = if guess < secret { (guess + 1, high) } else { (low, guess - 1) };
            made.push(guess);
        }
        terminal(&link((0, false, "K7M", &[1]), "Al", &[made]), &[""])
    };
    let said =
        (1..=10).map(won).find(|said| said.contains("Best guesses: 100%. Won: 1 of 1")).unwrap();
    assert!(said.contains("lucky") && said.contains("luck helped in 1"), "{said}");

    let sure = terminal(&pupil("Al", 0.5), &[""]);
    assert!(sure.contains("Luck: none needed") && sure.contains("luck helped in 0"), "{sure}");

    let first_guesses = link(GAME, "Al", &SECRETS.map(|secret| vec![secret]));
    let said = terminal(&first_guesses, &[""]);
    assert!(said.contains("Luck: very lucky") && said.contains("luck helped in 1"), "{said}");
}
