//! Challenge a friend.

use hunch::Headless;

use crate::support::assert_in_order;
use crate::support::driver::Player;

fn challenge(player: &mut Player, name: &str) -> String {
    player.activate("Challenge a friend").enter(name).sees("QR code").settle().copy()
}

#[test]
fn a_friend_plays_the_same_numbers_unseen_and_sends_theirs_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut ann = Player::of(Headless::at("#classic/test").saving_in(&folder));
    let link = challenge(ann.write("5\n2\n\n\n5\n8\n\n"), "Ann");
    ann.activate("Close").sees("2 wins in 2 matches");

    let mut bo = Player::at(&link);
    bo.sees("Ann challenges you!").sees("Classic, 2 matches").enter("Bo").does_not_see("5 is too");
    bo.write("2\n\n\n1\n8\n\n\n")
        .sees("Ann played better: 100% best guesses against")
        .sees("Bo was luckier.");
    assert_in_order(
        &bo.text(),
        &["Match 1", "Bo: ", "Ann: ", "2 is correct", "5 is too high", "Match 2"],
    );
    let answer = bo.activate("Send mine back").settle().copy();

    let mut ann = Player::of(Headless::at(&answer).saving_in(&folder));
    ann.sees("Are you Ann?").activate("Yes").sees("Ann and Bo").sees("Ann played better");
}

#[test]
fn a_puzzle_is_a_challenge_too_even_a_days() {
    let link =
        challenge(Player::at("#puzzles/balloons-1").activate("Play").write("1\n2\n3\n4\n"), "Ann");
    let mut bo = Player::at(&link);
    bo.enter("Bo")
        .activate("Play")
        .activate("Hint")
        .replace_text("1")
        .write("\n2\n3\n4\n")
        .activate("Next");
    bo.sees("Ann played better. Stars: 3 against 2.").sees("no luck in it");
    Player::at(&link.replace("challenge", "result")).sees("from a challenge");

    let mut ann = Player::at("#puzzles/2026-01-05");
    ann.activate("Play");
    while !ann.text().contains("Challenge a friend") {
        ann.activate("Hint").activate("Show me").activate("Guess");
    }
    Player::at(&challenge(&mut ann, "Ann")).sees("5 January 2026");
}
