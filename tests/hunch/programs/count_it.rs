//! Count It, on a manual clock.

use crate::support::{hunch, run};

#[test]
fn the_terminal_says_that_it_needs_a_window() {
    let ran = run(&mut hunch("count-it --console"));
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("needs a window"));
}

#[cfg(feature = "window")]
mod in_a_window {
    use std::collections::HashSet;
    use std::time::Duration;

    use bevy::input::keyboard::Key;

    use crate::support::driver::Player;

    fn counter() -> Player {
        let mut player = Player::at("#count-it/test");
        player.settle().stop_clock();
        player
    }

    trait Counting {
        fn after(&mut self, milliseconds: u64, shown: &str) -> &mut Self;
    }

    impl Counting for Player {
        #[track_caller]
        fn after(&mut self, milliseconds: u64, shown: &str) -> &mut Self {
            self.wait(Duration::from_millis(milliseconds)).sees(&format!("\n{shown}\n"))
        }
    }

    #[test]
    fn it_steps_twice_a_second_however_far_apart_the_frames_are() {
        let mut player = counter();
        player.enter(500).after(499, "0").after(1, "1").after(30_000, "61");
        player.after(219_499, "499").after(1, "500").sees("Counted to 500").after(9_000, "500");
    }

    #[test]
    fn stop_holds_count_resumes_and_reset_clears() {
        let mut player = counter();
        player.enter(9).after(1_300, "2").click("Count").click("Count").after(500, "3");
        player.click("Stop").after(5_000, "3").click("Count").after(199, "3").after(1, "4");
        player.click("Reset").after(5_000, "0");
        assert_eq!(player.control("Target").value, "");
        player.enter(0).sees("Counted to 0");
    }

    #[test]
    fn a_bad_target_gets_the_range_and_an_empty_focused_field() {
        for (typed, cause) in [
            ("", "empty"),
            ("many", "not a number"),
            ("-1", "outside"),
            ("501", "outside"),
            ("500.4", "outside"),
        ] {
            let mut player = counter();
            player.write(typed).click("Count").sees(cause).sees("0 to 500").after(1_000, "0");
            let field = player.control("Target");
            assert!(field.has_focus && field.value.is_empty(), "{typed:?}");
            assert_eq!(player.text().contains("Count to 500"), typed.starts_with('5'));
        }
        counter().enter(501).click("Count to 500").after(300_000, "500");
    }

    #[test]
    fn a_fraction_is_rounded_with_a_notice() {
        for (typed, target) in [("2.5", "3"), ("499.6", "500")] {
            let mut player = counter();
            player
                .enter(typed)
                .sees(&format!("is rounded to {target}."))
                .wait(Duration::from_secs(9));
            player.press(Key::Enter).after(0, "0").after(300_000, target);
        }
    }

    #[test]
    fn it_counts_down_below_zero_and_from_twenty_seconds() {
        let mut player = counter();
        player
            .click("Down")
            .replace_text("")
            .enter(3)
            .sees("-500 to 0")
            .enter(-3)
            .after(1_000, "-2");
        player.click("Countdown").after(1_000, "00:20").click("Count").after(999, "00:20");
        player.after(1, "00:19").click("Stop").after(4_000, "00:19").click("Count");
        player.after(60_000, "00:00").sees("Time is up").click("Reset").after(0, "00:20");
        player.press(Key::Escape).sees("Play Classic");
    }

    #[test]
    fn it_asks_for_no_frame_between_ticks_and_uses_eight_colours() {
        let mut player = counter();
        player.enter(500).settle();
        let mut colours = HashSet::new();
        for _ in 0..60 {
            player.wait(Duration::from_millis(500));
            assert!(!player.wants_another_frame());
            let large = player
                .painted_text()
                .into_iter()
                .filter(|text| text.font.size >= 48.0 && text.words.parse::<u8>().is_ok());
            colours.extend(large.map(|text| text.colour));
        }
        assert_eq!(colours.len(), 8);
    }

    #[test]
    fn a_held_count_outlasts_a_refused_target_and_a_change_of_direction() {
        let mut player = counter();
        player.enter(9).after(1_000, "2").click("Stop").sees("Press Count to carry on");
        player.replace_text("x").enter("").sees("not a number").after(1_000, "2");
        player.click("Count").after(500, "3").click("Stop");
        player.replace_text("-4").click("Down").after(1_000, "3");
        assert_eq!(player.control("Target").value, "-4");
        player.click("Count").after(1_000, "-2");
    }
}
