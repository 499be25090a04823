//! The Random Lab, and `test-frame --samples`.

use crate::support::{assert_in_order, hunch, run};

fn rolls(low: i64, high: i64) -> String {
    run(&mut hunch(&format!("roll {low} {high} --count 3000 --seed lab"))).out
}

#[test]
fn the_terminal_prints_every_report_and_asks_nothing() {
    let ran = run(&mut hunch("lab --console --seed test"));
    assert_in_order(
        &ran.out,
        &["Pair 1 of 26: pass", "Pair 26 of 26: pass", "26 of 26 pairs passed"],
    );
    assert_eq!((ran.status, ran.out.matches("> ").count()), (0, 0));
}

#[test]
fn samples_come_from_standard_input_with_a_verdict_and_a_status() {
    let judge = |arguments, text: String| run(hunch(arguments).write_stdin(text));
    let fair = judge("test-frame -3 3 --samples - --json", rolls(-3, 3));
    let report: serde_json::Value = serde_json::from_str(&fair.out).unwrap();
    assert_eq!((fair.status, &report["cases"][0]["draws"]), (0, &3000.into()));
    let flawed = judge("test-frame 1 6 --samples -", rolls(0, 6));
    assert!(flawed.status == 1 && flawed.out.contains("outside the range, such as 0"));
    for (arguments, status, cause) in [
        ("test-frame 1 6 --samples -", 1, "needs at least 1000 numbers, and holds 2"),
        ("test-frame 1 6 --samples missing.txt", 1, "missing.txt cannot be used"),
        ("test-frame 6 1 --samples -", 2, "must be less than"),
        ("test-frame --samples -", 2, "required"),
    ] {
        let ran = judge(arguments, "1 2".into());
        assert!(ran.status == status && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

#[cfg(feature = "window")]
mod in_a_window {
    use bevy::input::keyboard::Key;
    use bevy::window::FileDragAndDrop;

    use super::*;
    use crate::support::driver::Player;

    #[test]
    fn it_starts_as_it_opens_and_reports_pair_by_pair() {
        let mut player = Player::at("#lab/test");
        player.sees("% done").settle().sees("Pair 1 of 26: pass").sees("lowest 0, highest 1");
        player.sees("Every bar is in the band").press(Key::Enter).sees("% done");
        player.press(Key::Enter).sees("Pair 2 of 26: pass");
        player.click("Run all").settle().sees("26 of 26 pairs passed").sees("0, 1, pass");
        player.sees("-2^63, 2^62-1, pass").sees("-2^63-1, 0, pass");
        player.press(Key::Escape).sees("Play Classic");
    }

    #[test]
    fn a_flawed_generator_is_caught_and_shown() {
        let mut player = Player::at("#lab/test");
        player.settle().click("Generators").settle().click("rounded-ends").settle();
        player.sees("Pair 2 of 26: fail").sees("uneven").sees("6 bars are outside the band");
    }

    #[test]
    fn a_pair_of_ones_own_is_tested_and_a_long_run_can_be_stopped() {
        let mut player = Player::at("#lab/test");
        player.settle().click("Your own pair").enter("9\t2\t5").sees("outside the range 1000 to");
        player
            .enter(1000)
            .settle()
            .sees("Invalid (low (9) must be less than high (2)), and refused");
        player.click("Your own pair").enter("-3\t3\t100,000,000").frames(3).sees("% done");
        player.click("Stop").settle().sees("No pair was judged");
    }

    #[test]
    fn a_dropped_file_is_judged_or_refused_with_its_line() {
        let folder = tempfile::tempdir().unwrap();
        let mut player = Player::at("#lab/test");
        for (text, verdict) in [
            (rolls(1, 6), "Your numbers: pass"),
            (rolls(1, 5), "high (6) never came up"),
            ("1\n2\nthree".into(), "on line 3"),
        ] {
            let window = player.window;
            let path_buf = folder.path().join("my rolls.txt");
            std::fs::write(&path_buf, text).unwrap();
            player.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
            player.frames(3).press(Key::Enter).settle().sees(verdict);
        }
        let path = folder.path().join("fair.txt");
        std::fs::write(&path, rolls(1, 6)).unwrap();
        for (path_buf, verdict) in
            [(folder.path().into(), "not a plain file"), (path, "numbers: pass")]
        {
            let window = player.window;
            player.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
            player.frames(3).press(Key::Enter).settle().sees(verdict);
        }
        player.press(Key::Enter).sees("Play Classic");
    }
}
