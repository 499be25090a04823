//! Is this die fair: `hunch fair`, and Test a die in the Lab.

use serde_json::{Value, json};

use crate::support::{Ran, assert_in_order, hunch, run};

/// Twenty-eight pupils with sixty throws each. Ben's die is loaded, and Zoë made hers up.
const CLASS: &str = include_str!("../../../fixtures/class-dice.csv");
const SURVEY: &str = "Time,Pick,Pick,Age\n9:30,3,5,14\n9:31,1,2,13\n";

fn fair(options: &str, text: &str) -> Ran {
    run(hunch(&format!("fair 1 6 - {options}")).write_stdin(text))
}

#[test]
fn a_verdict_is_said_in_words_and_only_unfair_fails() {
    let cases: [(&str, i32, &[&str]); 5] = [
        ("8 12 9 11 10 10", 0, &["looks fair", "nearly every time", "2 times as often"]),
        ("95 105 100 110 90 100", 0, &["looks fair", "8 times in 10", "off by a third"]),
        ("4 8 9 8 10 21", 0, &["suspect", "about 1 time in 190.", "is 6.", "21 times", "50 more"]),
        ("260 260 260 260 260 380", 1, &["unfair", "1 time in 25,000,000", "tally of 1680"]),
        ("4 4 4 4 4 9", 0, &["too few", "needs 30 throws, so throw 1 more time."]),
    ];
    for (counts, status, words) in cases {
        let ran = fair("--counts", counts);
        assert_in_order(&ran.out, words);
        assert_eq!(ran.status, status, "{counts}");
    }
}

#[test]
fn a_class_is_told_from_the_worst_and_its_json_holds_every_pupil() {
    let ran = fair("", CLASS);
    assert!(ran.status == 1 && ran.out.starts_with("Ben: unfair"), "{}", ran.out);
    let told = ["All together", "1 of the 28 stands out", "Read 1680 throws", "\"Total\""];
    assert_in_order(&ran.out, &told);
    assert_eq!(ran.out.matches("the order is not random").count(), 1);
    assert!(ran.out.contains("Zoë: looks fair (60 throws; the order is not random)"));

    let report: Value = serde_json::from_str(&fair("--json", CLASS).out).unwrap();
    let groups = report["groups"].as_array().unwrap();
    let unfair: Vec<_> = groups.iter().filter(|group| group["verdict"] == "unfair").collect();
    assert_eq!((&report["throws"], groups.len(), unfair.len()), (&json!(1680), 28, 1));
    assert_eq!((&unfair[0]["name"], &unfair[0]["throws"]), (&json!("Ben"), &json!(60)));
    assert_eq!(report["left_out"][0], json!({"column": 62, "name": "Total", "why": "totals"}));
}

#[test]
fn a_file_that_may_be_misread_is_refused_with_the_option_that_helps() {
    let refusals: [(&str, &[&str], &str); 3] = [
        (SURVEY, &["line 2", "Age", "--column"], "--column Pick"),
        ("1,5\n2,6\n3,4\n4,5\n5,5\n6,6", &["--counts", "--throws"], "--throws"),
        ("31426553", &["--digits"], "--digits"),
    ];
    for (text, words, option) in refusals {
        let ran = fair("", text);
        assert_in_order(&ran.err, words);
        assert_eq!((ran.status, ran.out.as_str(), fair(option, text).status), (1, "", 0));
    }
    assert!(fair("", "PK\u{3}\u{4}").err.contains("save it as CSV, or paste the cells"));
    for arguments in
        ["fair 1 1001 -", "fair 6 1 -", "fair 1 6 - --counts --throws", "test-frame --digits"]
    {
        assert_eq!(run(&mut hunch(arguments)).status, 2, "{arguments}");
    }
}

#[test]
fn samples_keep_their_threshold_and_say_what_fair_would() {
    let samples = |text: String| run(hunch("test-frame 1 6 --samples -").write_stdin(text));
    let lenient = samples("260 260 260 260 260 380".into());
    assert_in_order(&lenient.out, &["pass", "do not look fair", "unfair", "25,000,000"]);
    let stray = samples(SURVEY.to_owned() + &"9:32,4,6,14\n".repeat(500));
    assert_in_order(&stray.out, &["fail", "outside the range", "Age", "--column"]);
    assert_eq!((lenient.status, stray.status), (0, 1));
}

#[cfg(feature = "window")]
mod in_a_window {
    use ::hunch::Headless;
    use bevy::input::keyboard::Key;
    use bevy::window::FileDragAndDrop;
    use bevy_egui::egui::Event;

    use super::*;
    use crate::support::driver::Player;
    use crate::support::saved;

    fn paste<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
        player.send_event(Event::Paste(text.into())).frames(2).settle()
    }

    #[test]
    fn taps_are_counted_undone_and_kept_past_the_hub() {
        let mut player = Player::at("#lab/test");
        player.settle().click("Test a die").settle().sees("Is your die fair?");
        player.click("6").click("6").click("2").click("Undo").sees("2: 0; 3: 0; 4: 0; 5: 0; 6: 2.");
        player.write(&"6".repeat(27)).settle().sees("throw 1 more time");
        player.write("6").settle().sees("This die is unfair");
        player.click("Start again").sees("6: 0.").click("Undo").sees("6: 30.");
        player
            .press(Key::Escape)
            .click("Random Lab")
            .settle()
            .click("Test a die")
            .settle()
            .sees("6: 30.");
    }

    #[test]
    fn counts_are_typed_for_any_die_and_wolfs_is_there_to_try() {
        let mut player = Player::at("#dice");
        player.click("Wolf's die").sees("Wolf's die: unfair").sees("It came up 3932 times");
        player.click("Die: 6 faces").click("Coin").click("Type counts");
        player
            .enter("66\tmany")
            .sees("\"many\" is not a number")
            .replace_text("34")
            .press(Key::Enter);
        player.settle().sees("Coin: suspect").sees("The face furthest off is Heads");
    }

    #[test]
    fn a_pasted_class_shows_whose_die_is_loaded() {
        let mut player = Player::at("#dice");
        paste(&mut player, &CLASS.replace(',', "\t"))
            .sees("Ben: unfair")
            .sees("1 of the 28 stands out");
        player.click("Zoë: odd order").sees("People who make numbers up");
        player.click("Columns").activate("All together").click("OK").settle().does_not_see("Ada");
        player.sees("Ben (line 4): unfair");
    }

    #[test]
    fn the_box_takes_a_long_paste_whole() {
        let mut player = Player::at("#dice");
        player.click("Paste cells").press(Key::Enter).sees("The box is empty");
        paste(&mut player, &"3\r\n".repeat(30_000));
        assert!(player.painted_text().iter().any(|text| text.words == "30000 lines are here."));
        player.press(Key::Enter).settle().sees("Read 30000 throws");
        paste(player.click("Paste cells"), "4\r5").press(Key::Enter).settle().sees("Read 2 throws");
    }

    #[test]
    fn a_refusal_offers_its_mend_and_loses_no_taps() {
        let mut player = Player::at("#dice");
        paste(player.write("5"), SURVEY).sees("line 2, column 4 (\"Age\")");
        player
            .click("Leave out \"Age\"")
            .settle()
            .sees("Read 4 throws")
            .sees("\"Age\" (not chosen)");
        player.click("Undo").settle().sees("5: 1;");
        paste(&mut player, "31426553")
            .click("Each digit is a throw")
            .settle()
            .sees("Read 8 throws");
        paste(&mut player, "3\n17\n")
            .click("Die: 6 faces")
            .click("20 faces")
            .settle()
            .sees("17: 1;");
        paste(&mut player, "3\noops\n").press(Key::Escape).settle().sees("17: 1;");
    }

    #[test]
    fn a_file_too_short_for_the_frame_goes_on_to_test_a_die() {
        let folder = tempfile::tempdir().unwrap();
        let mut player = Player::at("#lab/test");
        let window = player.window;
        let path_buf = folder.path().join("tally.csv");
        std::fs::write(&path_buf, "face,count\n1,4\n2,8\n3,9\n4,8\n5,10\n6,21").unwrap();
        player.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        player.frames(3).press(Key::Enter).settle().sees("needs at least 1000 numbers");
        player.click("Test a die").settle().sees("This die is suspect");
    }

    #[test]
    fn taps_and_typed_counts_outlast_a_restart_and_two_windows_add_up() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Player::of(Headless::at("#dice").saving_in(folder.path()));
        open()
            .click("Die: 6 faces")
            .click("Coin")
            .click("Type counts")
            .enter("7\t5")
            .settle()
            .click("Tails");
        let mut first = open();
        first.sees("Heads: 7; Tails: 6.").click("Undo").sees("Heads: 7; Tails: 5.");
        open().click("Heads").sees("Heads: 8;");
        first.click("Heads").sees("Heads: 9;");
        paste(&mut first, "H\nT\nT").sees("Read 3 throws");
        assert_eq!(
            saved(&folder)["die"],
            json!({"low": 1, "high": 2, "typed_counts": [7, 5], "taps": [1, 1]})
        );
    }

    #[test]
    fn where_two_readings_differ_the_first_rows_are_shown_and_the_player_chooses() {
        let sheet = format!("Group,Result\n{}", "1,3\n1,1\n2,4\n1,6\n3,2\n2,5\n".repeat(20));
        let mut player = Player::at("#dice");
        paste(&mut player, &sheet)
            .sees("Which way is right?")
            .sees("read or not?, throws")
            .sees("2, 4");
        player.click("Leave out \"Group\"").settle().sees("looks fair").sees("Read 120 throws");
        paste(&mut player, &sheet).click("Read \"Group\"").settle().sees("Group: unfair");
        paste(&mut player, "1,5\n2,6\n3,4\n4,5\n5,5\n6,6").sees("counts or throws");
        player.click("They are counts").settle().sees("tally of 31 throws");
    }

    #[test]
    fn a_button_leaves_out_the_bad_cells_and_they_are_listed() {
        let mut player = Player::at("#dice");
        paste(&mut player, &CLASS.replace("Ada,5,", "Ada,absent,")).sees("for \"Ada\"");
        player
            .click("Leave out bad cells")
            .settle()
            .sees("Ben: unfair")
            .sees("\"absent\" on line 3");
    }

    #[test]
    fn a_dropped_workbook_opens_and_another_sheet_can_be_chosen() {
        let mut player = Player::at("#dice");
        let window = player.window;
        let path_buf = format!("{}/dice/class.ods", crate::support::FIXTURES).into();
        player.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        player.frames(3).settle().sees("Soma: suspect");
        player.click("Columns").activate("Tally").settle().sees("tally of 120 throws");
    }
}
