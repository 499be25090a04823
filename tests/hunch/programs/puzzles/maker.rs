//! Make a puzzle, through its real dialogs.

use bevy::input::keyboard::Key;
use hunch::{Headless, unstable};
use serde_json::json;
use tempfile::TempDir;

use super::best_moves;
use crate::support::driver::Player;
use crate::support::{command, saved, window, write_edited_save};

const DIG: &str = "Dig a hole in row 2, column 4";
const JOIN: &str = "No tunnel between 3 and 4";
/// Catches the fox in a row of four holes.
const SWEEP: &str = "2\n3\n3\n2\n";

fn surprise(player: &mut Player) -> &mut Player {
    player.activate("Surprise me");
    while unstable::is_working(&player.app) {
        player.frames(1);
    }
    player.frames(2)
}

fn make_row_of_four(folder: &TempDir) -> Player {
    let mut player = window(folder, "#make");
    player.activate(DIG).activate(JOIN).activate("Play it").activate("Play").write(SWEEP);
    player
}

/// `tests/web/maker.spec.js` takes the same steps.
#[test]
fn a_burrow_is_dug_by_taps_solved_and_shared_and_the_friend_sends_a_challenge_back() {
    let folder = TempDir::new().unwrap();
    let mut ann = window(&folder, "#make");
    ann.resize(320.0, 568.0).sees("It can be solved!").sees("Target: 2 guesses");
    ann.click(DIG).sees("Not ready yet").sees("Hole 4 has no tunnel.");
    ann.click(JOIN).sees("Target: 4 guesses").sees("2 first moves keep that target.");
    ann.click("Solve it to share it").sees("first meet its target yourself");
    ann.click("Play it").sees("I hide in a hole").click("Play").write(SWEEP);
    ann.sees("Solved in 4 guesses: 3 stars").sees("It is kept in My puzzles.");
    let link = ann.settle().click("Share it").sees("QR code").settle().copy();
    assert_eq!(link, "#puzzles/fox/ef-fg-gh");

    let mut bo = Player::at(&link);
    bo.click("Play").write("1\n2\n3\n3\n2\n").sees("Solved in 5 guesses: 2 stars");
    bo.activate("Challenge a friend").enter("Bo").sees("Send it to your friend");
    let challenge = bo.settle().copy();

    let mut ann = window(&folder, &challenge);
    ann.sees("Bo challenges you!").enter("Ann").activate("Play").write(SWEEP).activate("Next");
    ann.sees("Ann played better. Stars: 3 against 2.");
}

#[test]
fn a_puzzle_of_each_host_is_changed_solved_and_sent_as_a_link_and_a_challenge() {
    for (host, presses, recipe) in [
        ("Fox", &["Tunnel between 1 and 2"][..], "fox/e2f-fg"),
        ("Toll", &["Numbers: minus 1", "Price of 2: plus 1"], "toll/2-2-3-1"),
        ("Balloons", &["Balloons: plus 1", "Numbers: plus 10"], "balloons/18/3"),
        ("Warmer", &["Knock out 2", "Knock out 6", "Numbers: minus 1"], "warmer/5/not-2"),
        ("Echo", &["Numbers: minus 1"], "echo/6"),
        ("Fibber", &["Numbers: minus 1"], "fibber/4"),
        ("Digits", &["Row 1, place 3: 3", "Highest digit: plus 1"], "digits/3/5/given-124.1.1"),
        ("Clues", &["Is it even?", "Is it a square?", "Knock out 8"], "clues/8/prime-square/not-8"),
    ] {
        let mut player = Player::at("#make");
        player.activate(host);
        for press in presses {
            player.activate(press);
        }
        player.sees("It can be solved!").activate("Play it").activate("Play");
        for best in best_moves(recipe) {
            match best.strip_prefix("ask ") {
                Some("1") => player.activate("Is it prime?").activate("Ask"),
                Some(_) => player.activate("Is it a square?").activate("Ask"),
                None => player.enter(best),
            };
        }
        assert_eq!(player.activate("Share it").settle().copy(), format!("#puzzles/{recipe}"));
        let challenge = player.activate("Challenge a friend").enter("Ann").settle().copy();
        Player::at(&challenge).sees("Ann challenges you!").sees(host);
    }
}

#[test]
fn sharing_needs_the_target_with_no_help_and_a_change_asks_for_it_again() {
    let mut player = Player::at("#make");
    player.activate("Play it").activate("Play").write("1\n2\n2\n").sees("2 stars");
    player.sees("first meet its target").does_not_see("Share it").does_not_see("Challenge");
    player.activate("Restart").activate("Hint").write("2\n2\n").does_not_see("Share it");
    player.activate("Restart").write("2\n2\n").activate("Keep making").sees("Share it");
    player.activate(DIG).activate(JOIN).sees("Solve it to share it").does_not_see("Share it");
    player.activate("Undo").activate("Undo").sees("Share it");
}

#[test]
fn a_draft_that_cannot_be_played_says_why_instead() {
    let mut player = Player::at("#make");
    player.activate(DIG).activate("Play it").sees("Hole 4 has no tunnel.").activate("OK");
    player.sees("Make a puzzle").sees(JOIN);
}

#[test]
fn the_keyboard_alone_digs_and_keeps_its_place() {
    let mut player = Player::at("#make");
    for name in [DIG, JOIN] {
        let mut tabs = 0..60;
        assert!(tabs.any(|_| player.press(Key::Tab).control(name).has_focus), "{name}");
        player.press(Key::Enter);
    }
    assert!(player.sees("Target: 4 guesses").control("Tunnel between 3 and 4").has_focus);
    player.press(Key::Enter).sees("One-way tunnel from 3 to 4").sees("stuck in hole 4");
}

#[test]
fn each_hosts_draft_survives_a_kill_a_surprise_and_make_one_like_this() {
    let folder = TempDir::new().unwrap();
    window(&folder, "#make").activate(DIG).activate("Echo").activate("Numbers: plus 10");
    let mut player = window(&folder, "#make");
    player.sees("Numbers: 17").activate("Fox").sees("Hole 4 has no tunnel.");
    surprise(surprise(&mut player)).sees("It can be solved!").sees("Undo brings back");

    let mut player = window(&folder, "#puzzles/fox-2");
    player
        .activate("Play")
        .activate("Menu")
        .activate("Make one like this")
        .sees("Target: 4 guesses");
    window(&folder, "#make").activate("Undo").activate("Undo").sees("Hole 4 has no tunnel.");
}

#[test]
fn two_windows_lose_neither_draft() {
    let folder = TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| window(&folder, "#make"));
    first.activate(DIG);
    second.activate("Tunnel between 1 and 2").sees("One-way tunnel from 1 to 2");
    // The first window has not seen that change, so its Undo only shows it.
    first.activate("Undo").sees("One-way tunnel from 1 to 2");
    first.activate("Undo").sees("Hole 4 has no tunnel.");
    second.gain_focus().sees("Hole 4 has no tunnel.");
}

#[test]
fn my_puzzles_survives_an_export_and_plays_shares_changes_and_deletes() {
    let source = TempDir::new().unwrap();
    make_row_of_four(&source).activate("Keep making").activate("Undo");
    assert_eq!(command(&source, "export out.json").status, 0);
    let folder = TempDir::new().unwrap();
    std::fs::copy(source.path().join("out.json"), folder.path().join("in.json")).unwrap();
    assert_eq!(command(&folder, "import in.json").status, 0);

    let open = || {
        let mut player = window(&folder, "#make");
        player.activate("My puzzles").activate("1. Fox, 4 guesses Holes: 4");
        player
    };
    assert_eq!(open().activate("Share it").settle().copy(), "#puzzles/fox/ef-fg-gh");
    open().activate("Play it").write(SWEEP).sees("3 stars");
    open().activate("Change it").sees("Target: 4 guesses").activate("Undo").sees(JOIN);
    open().activate("Delete").activate("Cancel").sees("You have 1,");
    open().activate("Delete").activate("Delete").sees("Then it is kept here.");
}

#[test]
fn a_full_my_puzzles_says_so_and_drops_none() {
    let folder = TempDir::new().unwrap();
    window(&folder, "#make").activate("Fox");
    let mut save = saved(&folder);
    let made = |count| json!({"recipe": format!("balloons/{count}/5"), "target": 1, "moves": []});
    let hundred: Vec<_> = (1..=100).map(made).collect();
    save["guest"]["maker"]["puzzles"] = json!(hundred);
    write_edited_save(&folder, save);

    let mut player = make_row_of_four(&folder);
    player
        .sees("My puzzles is full")
        .activate("Share it")
        .sees("QR code")
        .sees("My puzzles is full");
    assert_eq!(saved(&folder)["guest"]["maker"]["puzzles"], json!(hundred));

    let mut player = window(&folder, "#make");
    player.activate("My puzzles").sees("It is full");
    player
        .activate("1. Balloons, 1 guess Balloons: 5; Numbers: 1")
        .activate("Delete")
        .activate("Delete");
    player.activate("OK").activate("Share it").does_not_see("My puzzles is full");
    assert_eq!(saved(&folder)["guest"]["maker"]["puzzles"][99]["recipe"], "fox/ef-fg-gh");
}

#[test]
fn make_one_like_this_waits_for_the_end_of_a_counted_attempt_and_gives_an_early_days_nearest() {
    let noon_on_2_january =
        || std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_767_355_200);
    let headless = Headless::at("#puzzles/today").with_clock("UTC0", noon_on_2_january);
    let mut player = Player::of(headless.unwrap());
    player
        .activate("Play")
        .sees("from 2 to 24")
        .activate("Menu")
        .does_not_see("Make one like this");
    player.activate("OK").write("10\n15\n2\n2\n2\n2\n2\n2\n");
    player.activate("Make one like this").sees("Numbers: 23");
}

#[test]
fn a_phone_reaches_the_maker_from_the_hub_picks_a_host_from_a_list_and_goes_back() {
    let mut player = Player::at("");
    player.resize(320.0, 568.0).activate("Make").activate("Fox: pick another host");
    player.activate("Toll").sees("Price of 5: 2").activate("Back").sees("Play Classic");
}

#[test]
fn make_one_like_this_is_not_offered_in_a_challenge() {
    let mut ann = Player::at("#puzzles/fox-1");
    ann.activate("Play").write("2\n2\n").sees("Make one like this");
    let link = ann.activate("Challenge a friend").enter("Ann").settle().copy();
    let mut bo = Player::at(&link);
    bo.enter("Bo").activate("Play").activate("Menu").does_not_see("Make one like this");
    bo.activate("OK").write("2\n2\n").sees("3 stars").does_not_see("Make one like this");
}
