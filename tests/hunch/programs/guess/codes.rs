//! Whatever is shown as a code, or shared as a text, opens that game.

use hunch::Headless;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

use crate::support::seeded;

/// Enough to finish the first match of any mode, and the whole of a Daily. What comes at the wrong
/// moment is only refused.
const MOVES: &str = "1\n2\n3\n4\n5\n6\n7\ny\n";

/// Every prompt, answer and secret, which together tell one game from any other.
fn play_of(said: &str) -> Vec<&str> {
    let tells = ["Guess a number", "is too", "is correct", "The number was", "Game code"];
    let game = said.lines().take_while(|line| *line != "Thanks for playing");
    game.filter(|line| tells.iter().any(|words| line.contains(words))).collect()
}

fn pasted(text: &str, moves: &str) -> String {
    Headless::at("").terminal(format!("code\n{text}\n{moves}")).unwrap()
}

fn addresses() -> impl Strategy<Value = String> {
    let tricky = prop::sample::select(vec![
        "lab",
        "#lab",
        "Week 2 #lab",
        "custom/test/1/100/7",
        "clasic/x",
        "a://b",
        "test.",
        "q",
        "50%",
        "Zoë ж",
        "Hunch Daily 2024-03-09: x",
    ]);
    let code = prop_oneof![
        tricky.prop_map(String::from),
        "[!-~]([ -~]{0,12}[!-~])?",
        "[a-z]\\PC{1,6}[a-z]"
    ];
    let code = code.prop_map(|code| utf8_percent_encode(&code, NON_ALPHANUMERIC).to_string());
    (code, 0..5, -3..2, 1..29).prop_map(|(code, mode, low, day)| match mode {
        0 | 1 => format!("#classic/{code}"),
        2 => format!("#custom/{code}/{low}/40/4"),
        3 => format!("#devious/{code}"),
        _ => format!("#daily/2024-02-{day:02}"),
    })
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_shown_code_and_a_shared_text_open_the_same_game(address in addresses()) {
        let moves = MOVES.repeat(if address.starts_with("#daily") { 5 } else { 1 });
        let said = Headless::at(&address).terminal(&moves).unwrap();
        let code = said.lines().find_map(|line| line.strip_prefix("Game code: ")).unwrap();
        let shared = said.split_once("Thanks for playing\n").unwrap().1.replace('\n', " ");
        for text in [code, &shared] {
            let again = pasted(text, &moves);
            prop_assert_eq!(play_of(&again), play_of(&said), "{}", text);
        }
    }
}

#[test]
fn what_people_paste_opens_the_game_that_was_meant() {
    let meant = [
        ("custom/test/1/100/7", "#custom/test/1/100/7"),
        ("Week 2 #lab", "#classic/Week%202%20%23lab"),
        ("Try this (https://example.org/a/#devious/test). Good luck!", "#devious/test"),
        ("https://example.org/#classic/test.", "#classic/test"),
        ("maths/week2", "#classic/maths%2Fweek2"),
    ];
    for (text, address) in meant {
        let got = pasted(text, MOVES);
        let wanted = Headless::at(address).terminal(MOVES).unwrap();
        assert!(play_of(&wanted).len() > 3 && play_of(&got) == play_of(&wanted), "{text}:\n{got}");
    }
}

#[cfg(feature = "window")]
mod in_a_window {
    use crate::support::driver::Player;
    use crate::support::{hunch, run, terminal};

    #[test]
    fn a_near_address_says_what_is_wrong_and_can_be_played_as_classic() {
        let mut player = Player::at("");
        player.click("Play a code").enter("clasic/test").sees("no game called \"clasic\"");
        player.click("Play as Classic").sees("Guess a number from 1 to 10.");
        assert!(terminal("", &["code", "custom/test/1/100"]).contains("needs three numbers"));
    }

    #[test]
    fn the_hub_says_what_is_wrong_with_a_link() {
        for (address, cause) in [
            ("#custom/test/-50/50", "needs three numbers"),
            ("#custom/test/9/1/3", "outside the range 9 to"),
            ("#clasic/test", "no game called \"clasic\""),
            ("#classic/test/4", "no use for the \"4\""),
            ("#classic/%FF", "garbled"),
            ("#daily/26-1-1", "not a date"),
        ] {
            Player::at(address).sees(cause).enter("").sees("Play Classic");
        }
        assert_eq!(run(&mut hunch("daily --date 26-1-1")).status, 2);
    }
}
