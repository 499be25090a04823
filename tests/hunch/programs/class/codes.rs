//! A class code, as people copy, send and mistype it.

use super::pupils::{CODE, link};
use crate::support::{hunch, run, terminal};

#[test]
fn a_class_code_opens_whatever_has_been_put_around_it() {
    let link = format!("https://a.example/#class/{CODE}");
    let in_filter = format!("https%3A%2F%2Fa.example%2F%23class%2F{CODE}");
    for text in [
        format!("{CODE}."),
        format!("“{}”!", CODE.to_lowercase()),
        format!("\u{200E}{}", CODE.replace('-', "\u{AD}-\u{200B}")),
        CODE.replace('C', "С").replace('M', "м").replace('K', "Κ"),
        format!("{CODE}?fbclid=IwAR0"),
        format!("Our code is {CODE}, have fun"),
        format!("{link}?fbclid=IwAR0/x"),
        format!("{link}\u{2060}."),
        format!("https://b.example/?url={in_filter}&data=05%7C"),
        format!("https://b.example/?url=x%3Furl%3D{}%26r%3D0&r=0", in_filter.replace('%', "%25")),
        format!("https://b.example/v2/url?u=a.example_-23class_{}&d=D", CODE.replace('-', "-2D")),
        format!("https://b.example/v3/__{}__;Iw!!x", link.replace('#', "*")),
    ] {
        assert!(terminal("", &["code", &text]).contains("Join the class game"), "{text}");
        let ran = run(hunch("class play --console").arg(&text));
        assert!(ran.out.contains("Join the class game"), "{text}: {}", ran.err);
    }
    assert!(terminal(&format!("{link}?fbclid=x"), &[""]).contains("Join the class game"));
}

#[test]
fn play_a_code_says_what_is_wrong_with_a_near_class_code() {
    for (text, cause) in [
        ("CPDCZ DFMD9 MRZ", "No class code has \"Z\""),
        ("cpdczdfmd9mrz", "No class code has \"Z\""),
        ("CPDC2", "too short"),
        ("CPDC2 D", "too short"),
        ("CPDC2 DFMD9.", "too short"),
    ] {
        let said = terminal("", &["code", text]);
        assert!(said.contains(cause) && !said.contains("Guess a number from"), "{text}: {said}");
    }
}

#[test]
fn a_game_whose_recipe_cannot_be_played_is_refused() {
    let one_balloon_for_100 = [129, 2, 100, 1];
    let result = link((2, false, "K7M", &one_balloon_for_100), "Al", &[]);
    assert!(terminal("", &["code", &result]).contains("does not know that game"));
}
