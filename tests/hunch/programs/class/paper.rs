//! Sheets and keys.

use super::pupils::{CODE, SECRETS};
use crate::source::messages::languages;
use crate::support::{Ran, assert_in_order, hunch, hunch_with_save, run};

/// Its Settings name a web page.
const SAVE_WITH_PAGE: Option<&str> = Some("save-version-2.json");
const HOSTILE: &str = r#"</title><script>alert("&")</script>"#;
const HOSTILE_AS_TEXT: &str = "&lt;/title&gt;&lt;script&gt;alert(&quot;&amp;&quot;)&lt;/script&gt;";

fn new(game: &str) -> String {
    run(&mut hunch(&format!("class new {game}"))).out.trim().into()
}

fn printed(command: &mut assert_cmd::Command) -> String {
    let Ran { status, out, err } = run(command);
    assert_eq!((status, err.as_str()), (0, ""));
    out
}

fn sheet(code: &str, flags: &str) -> String {
    printed(&mut hunch(&format!("class sheet {code} {flags}")))
}

fn under_heading(html: &str) -> &str {
    html.split_once("</header>").unwrap().1
}

#[test]
fn a_sheet_has_a_qr_code_or_says_why_it_has_none() {
    let without = sheet(CODE, "");
    assert!(without.contains(CODE) && without.contains("There is no QR code"));
    assert!(!without.contains("Scan to play"));
    let with = printed(&mut hunch_with_save(&format!("class sheet {CODE}"), SAVE_WITH_PAGE));
    assert!(with.contains("Scan to play") && with.contains("https://example.org/hunch/"));
    assert!(!with.contains("There is no QR code"));
}

#[test]
fn a_sheet_is_the_same_whatever_the_secrets_and_the_key_tells_them() {
    let pupils = sheet(CODE, "");
    let other = sheet(&new("custom 1 100 7 --matches 2"), "");
    assert_eq!(under_heading(&pupils), under_heading(&other));
    assert!(!pupils.contains("est "), "{pupils}");
    let secrets = format!("{}; {}.", SECRETS[0], SECRETS[1]);
    assert_in_order(&sheet(CODE, "--key"), &[&secrets, "Best first moves: 37 to 64", "<b>50</b>"]);
}

#[test]
fn every_host_is_drawn_in_every_language_in_a_file_that_needs_nothing_else() {
    let code = new("puzzles balloons-2 warmer-2 echo-2 fibber-2 digits-2 clues-2 fox-2 toll-2");
    for tag in languages() {
        for flag in ["", "--key"] {
            let html = sheet(&code, &format!("{flag} --lang {tag}"));
            assert!(html.starts_with(&format!("<!DOCTYPE html><html lang=\"{tag}\">")));
            let drawn = html.split("<section>").filter(|section| section.contains("<svg"));
            assert_eq!(drawn.count(), 8, "{tag} {flag}");
            for outside in ["href", "src=", "url(", "@import", "<script", "paper-", "NaN"] {
                assert!(!html.contains(outside), "{tag} {flag}: {outside}");
            }
        }
    }
}

#[test]
fn a_puzzles_key_has_the_solvers_answers_and_its_sheet_only_the_target() {
    let code = new("puzzles balloons-4 toll/3-1-4");
    let answers =
        ["Target: 5 guesses", "Best first moves: 5", "<b>9</b>", "Target: 1 coin", "moves: 2"];
    assert_in_order(&sheet(&code, "--key"), &answers);
    let pupils = sheet(&code, "");
    assert!(
        pupils.contains("Target: 5 guesses") && !pupils.contains("Best") && !pupils.contains("<b>")
    );
}

#[test]
fn a_lessons_questions_are_on_its_key_and_not_on_its_sheet() {
    let code = new("custom 1 100 7 --matches 3");
    let question = ["Which first guess leaves the fewest", "50 or 51"];
    assert_in_order(&sheet(&code, "--key"), &question);
    let pupils = sheet(&code, "");
    assert!(pupils.contains("<h1>Halving</h1>"));
    assert!(question.iter().all(|words| !pupils.contains(words)));
    let making = new("puzzles toll/2-2-2-2-2 toll/2-2-2-9-2 toll/2-2-9-9-2");
    assert!(sheet(&making, "").contains("Your own puzzle") && !pupils.contains("Your own puzzle"));
}

#[cfg(feature = "window")]
#[test]
fn the_die_lesson_prints_with_no_class_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dice.html");
    let mut teacher = crate::support::driver::Player::at("#board/dice");
    teacher.activate("Print").activate("Pupils' sheet");
    teacher.replace_text(path.to_str().unwrap()).activate("Save");
    let html = std::fs::read_to_string(path).unwrap();
    assert!(html.contains(">60</text>") && !html.contains("Class code"));
    assert_eq!(html.matches("<circle").count(), (1..=6).sum::<usize>());
}

#[test]
fn the_narrowest_and_the_widest_range_can_be_printed() {
    for range in ["7 7 1", "-1000000000 1000000000 100", "999999959 1000000000 2"] {
        let code = new(&format!("custom {range}"));
        for html in [sheet(&code, ""), sheet(&code, "--key")] {
            assert!(html.len() < 50_000 && !html.contains("NaN"), "{range}");
        }
    }
}

#[test]
fn a_title_stays_text() {
    for flag in ["", "--key"] {
        let html = printed(hunch(&format!("class sheet {CODE} {flag} --title")).arg(HOSTILE));
        assert_eq!(html.matches(HOSTILE_AS_TEXT).count(), 2);
        assert!(!html.contains("<script"));
    }
}

#[test]
fn a_bad_code_or_title_is_refused_with_its_cause() {
    for (arguments, cause) in [
        (CODE[..12].into(), "too short"),
        (CODE.replace('K', "X"), "a letter of the class code is wrong"),
        (format!("{CODE} --title {}", "x".repeat(61)), "--title"),
    ] {
        let Ran { status, out, err } = run(&mut hunch(&format!("class sheet {arguments}")));
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
}

#[cfg(feature = "window")]
#[test]
fn the_desktop_saves_what_the_command_prints_and_says_how_to_print_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut teacher = crate::support::driver::Player::at(&format!("#board/{CODE}"));
    for (choice, flag) in [("Pupils' sheet", ""), ("Teacher's key", "--key")] {
        let path = folder.path().join(format!("print{flag}.html"));
        teacher.activate("Print").sees("There is no QR code").activate(choice);
        teacher.replace_text(path.to_str().unwrap()).activate("Save");
        teacher.sees("open this file in a web browser").activate("OK");
        assert_eq!(std::fs::read_to_string(path).unwrap(), sheet(CODE, flag).trim_end());
    }
}
