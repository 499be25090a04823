//! The numbers of a known code, in the programs that have no terminal.

use std::time::Duration;

use crate::support::driver::Player;

#[test]
fn time_out_keeps_the_words_of_a_code() {
    let mut player = Player::at("#time-out/test");
    player.start_guest_round();
    for (keys, word) in [("keyboard", "KEYBOARD"), ("elphant", "ELEPHANT"), ("umbrela", "UMBRELLA")]
    {
        player.write(keys).sees(word);
    }
    player.write("spagheti").sees("SPAGHETTI").write("lobster").sees("Score 110");
}

#[test]
fn count_it_keeps_the_colours_of_a_code() {
    let mut player = Player::at("#count-it/test");
    player.settle().stop_clock().enter(20);
    let mut seen = Vec::new();
    // A shade may change, so each colour is known by when it first came.
    let order = (1..=12).map(|number| {
        let mut painted = player.wait(Duration::from_millis(500)).painted_text().into_iter();
        let shown = painted.find(|text| text.font.size >= 48.0 && text.words == number.to_string());
        seen.push(shown.unwrap().colour);
        seen.iter().position(|colour| Some(colour) == seen.last()).unwrap()
    });
    assert_eq!(order.collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 4, 5, 3, 2, 11]);
}
