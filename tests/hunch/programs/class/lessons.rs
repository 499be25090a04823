//! For a class: the lessons' cards and plans, the die's lesson, and many boards.

use bevy::input::keyboard::Key;
use hunch::Headless;
use tempfile::TempDir;

use crate::support::driver::Player;
use crate::support::saved;

fn newest_code(folder: &TempDir) -> String {
    let boards = saved(folder)["teaching"]["boards"].clone();
    boards.as_array().unwrap().last().unwrap()["code"].as_str().unwrap().into()
}

#[test]
fn a_plan_has_the_steps_and_the_answers_and_opens_from_the_card_and_the_board() {
    let mut teacher = Player::at("#class");
    teacher.activate("Lesson plan: Count the cost").sees("Age 9+, 30 min");
    teacher.sees("Give no advice").sees("4 + 2 = 6").sees("pay only 16").activate("OK");
    teacher.activate("Count the cost").sees("Toll 2, Toll 3, Toll 4, Toll 5");
    teacher.activate("Lesson plan").sees("4 + 2 = 6");
}

#[test]
fn negative_numbers_is_one_press_away() {
    Player::at("#class").activate("Negative numbers").sees("-50 to 50 in 7 guesses");
}

#[test]
fn a_pupil_who_finishes_is_offered_something_more() {
    let folder = TempDir::new().unwrap();
    Player::of(Headless::at("#board/making").saving_in(&folder)).settle();
    let mut pupil = Player::at(&format!("#class/{}", newest_code(&folder)));
    pupil.enter("Al");
    // A guess that is ruled out still costs, so this ends each puzzle.
    for _ in 0..40 {
        if pupil.text().contains("All done") {
            break;
        }
        if pupil.controls().iter().any(|control| control.name == "Guess") {
            pupil.enter(1);
        } else {
            pupil.press(Key::Enter);
        }
    }
    pupil.sees("Then swap with a partner").activate("Try it").sees("Make a puzzle");
}

#[test]
fn the_die_lesson_hides_each_answer_until_it_is_asked_for() {
    let mut teacher = Player::at("#board/dice");
    teacher.sees("under Play a code").sees("#dice").activate("Questions");
    teacher.sees("Question 1 of 4").does_not_see("13,000");
    teacher.activate("Show the answer").sees("13,000");
    teacher.activate("Next question").sees("15 sixes").does_not_see("no surprise");
    teacher.activate("Back").sees("Question 1 of 4").does_not_see("13,000").activate("Close");
    teacher.activate("Test a die").sees("Paste cells");
}

#[test]
fn the_die_lesson_has_a_qr_code_once_a_page_is_named() {
    let mut teacher = Player::at("#class");
    teacher.activate("Is this die fair?").does_not_see("QR code").activate("Web page for links");
    teacher.replace_text("https://a.example/").activate("Done").settle().sees("QR code");
    assert_eq!(teacher.copy_with("Copy link"), "https://a.example/#dice");
    teacher.activate("Close").sees("Make your own");
}

#[test]
fn a_lesson_can_be_repeated_and_the_oldest_board_is_on_the_last_page() {
    let folder = TempDir::new().unwrap();
    let open = |address| Player::of(Headless::at(address).saving_in(&folder));
    open("#board/luck").settle();
    let oldest = newest_code(&folder);
    for _ in 0..20 {
        open("#board/fox").settle();
    }
    let boards = |teacher: &mut Player| {
        let names = teacher.controls().into_iter().map(|control| control.name);
        names.filter(|name| name.ends_with(": 0 results")).collect::<Vec<_>>()
    };
    let mut teacher = open("#class");
    assert_eq!(boards(&mut teacher).len(), 3);
    assert_eq!(boards(teacher.activate("All boards").sees("Page 1 of 2")).len(), 20);
    let last = boards(teacher.activate("Older").sees("Page 2 of 2"));
    assert_eq!(last.len(), 1);
    teacher.activate(&last[0]).sees(&oldest);
}
