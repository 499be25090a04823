//! A game's title, on its way to the pupil in a link.

use data_encoding::BASE32HEX_NOPAD;
use tempfile::TempDir;

use super::pupils::CODE;
use crate::support::{assert_in_order, play, terminal};

const TITLE: &str = "5Б: <b>{ $x }</b> 100%/?a=b";

/// Written apart from Hunch, from the format in `docs/classes.md`.
fn titled(title: &str) -> String {
    format!("#class/{CODE}/{}", BASE32HEX_NOPAD.encode(title.as_bytes()))
}

#[test]
fn a_title_shows_on_joining_in_the_hub_and_at_the_end_and_is_not_in_the_result() {
    let folder = TempDir::new().unwrap();
    assert_in_order(&play(&folder, &titled(TITLE), "Ann\n60\n"), &["Join the class", TITLE]);
    let said = play(&folder, "", "class\nyes\n74\n");
    assert_in_order(&said, &[&format!("Continue the class game: {TITLE}"), "All done", TITLE]);
    let untitled = terminal(&format!("#class/{CODE}"), &["Ann", "60", "74"]);
    let length = |said: &str| said.lines().find(|line| line.starts_with("Result: ")).unwrap().len();
    assert_eq!(length(&said), length(&untitled));
}

#[test]
fn a_title_survives_what_mail_does_to_a_link() {
    let link = format!("https://a.example/{}", titled(TITLE));
    let wrapped = link.replace(':', "%3A").replace('/', "%2F").replace('#', "%23");
    for text in [
        format!("{link}?fbclid=IwAR0/x"),
        format!("Open {}. Have fun", link.to_lowercase()),
        format!("https://b.example/?url={wrapped}&data=05%7C"),
    ] {
        assert!(terminal("", &["code", &text]).contains(TITLE), "{text}");
    }
}

#[test]
fn a_damaged_title_never_stops_the_game() {
    let link = titled(TITLE);
    let mut damaged: Vec<_> =
        ["%FF", "a/b/c", "%", "zzz"].map(|it| format!("#class/{CODE}/{it}")).into();
    damaged.extend([link[..link.len() - 3].into(), titled(&"x".repeat(5000))]);
    for link in damaged {
        let said = terminal(&link, &["Ann"]);
        assert!(said.contains("7 guesses left") && !said.contains(&"x".repeat(61)), "{link}");
    }
}
