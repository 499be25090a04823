//! The board's Discuss tab, and the review that it opens.

use bevy::input::keyboard::Key;
use bevy_egui::egui::{Rect, pos2, vec2};

use super::pupils::{CODE, GAME, SECRETS, crowd, link, pupil, sitting};
use crate::support::driver::Player;

/// The Discuss tab of the board that these results are for.
fn discussing(results: &[String]) -> Player {
    let mut teacher = Player::at(results[0].lines().next().unwrap());
    teacher.activate("Add results").replace_text(&results.join("\n")).activate("Add");
    teacher.activate("Discuss").settle();
    teacher
}

fn four_pupils() -> Player {
    let lucky = link(GAME, "Cy", &SECRETS.map(|secret| vec![1, secret]));
    discussing(&[pupil("Ann", 0.5), pupil("Bo", 0.5), lucky, pupil("Di", 0.9)])
}

/// One puzzle, by its place on the map, as each pupil began it.
fn puzzle(place: u64, openings: &[&[i64]]) -> Player {
    use hunch::unstable::{Attempt, HOSTS, HelpPolicy, Level, Move};
    let level = HOSTS.iter().flat_map(Level::all_of).nth(place as usize).unwrap();
    let play = |(index, opening): (usize, &&[i64])| {
        let moves = opening.iter().map(|&number| Move::numbered(number).unwrap());
        let mut attempt = Attempt::replay(level.clone(), HelpPolicy::Free, moves).unwrap();
        while let Some(&best) = attempt.best_moves().first() {
            attempt.play(best).unwrap();
        }
        let moves = attempt.moves().map(Move::number).collect();
        link((2, false, "K7M", &[place]), &format!("P{index}"), &[moves])
    };
    discussing(&openings.iter().enumerate().map(play).collect::<Vec<_>>())
}

fn chart(teacher: &mut Player, described: &str) -> Rect {
    let mut controls = teacher.sees(described).controls().into_iter();
    controls.find(|control| control.name.contains(described)).unwrap().area
}

fn is_painted_in(teacher: &mut Player, area: Rect, words: &str) -> bool {
    teacher
        .painted_text()
        .iter()
        .any(|text| text.words == words && area.contains(text.area.center()))
}

#[test]
fn the_guesses_come_before_the_best_and_every_step_can_be_taken_back() {
    let mut teacher = four_pupils();
    teacher.sees("Question 1 of 4").sees("Match 1, guess 1: where 4 pupils guessed");
    let area = chart(&mut teacher, "50: 2 pupils. 1: 1 pupil. 90: 1 pupil");
    let asked = teacher.does_not_see("37").does_not_see("Rings").does_not_see("Previous").text();
    assert!(!is_painted_in(&mut teacher, area, "37"));

    teacher.activate("Show the answer").sees("Best: 37 to 64").sees("Best guesses (dots): 2 of 4");
    assert!(is_painted_in(&mut teacher, area, "37"));
    teacher.activate("Next question").sees("Question 2 of 4").does_not_see("Rings");
    teacher.activate("Previous").sees("Best: 37 to 64").activate("Previous");
    assert_eq!(teacher.text(), asked);
}

#[test]
fn arrows_and_a_clicker_step_and_stop_at_the_ends() {
    let mut teacher = four_pupils();
    let first = teacher.text();
    for (forward, back) in [
        (Key::ArrowRight, Key::ArrowLeft),
        (Key::ArrowDown, Key::ArrowUp),
        (Key::PageDown, Key::PageUp),
    ] {
        teacher.press(forward.clone()).sees("Best: 37 to 64");
        for _ in 0..8 {
            teacher.press(forward.clone());
        }
        assert!(teacher.sees("Question 4 of 4").control("First question").has_focus);
        for _ in 0..9 {
            teacher.press(back.clone());
        }
        assert_eq!(teacher.text(), first);
    }
    teacher.press(Key::Enter).press(Key::Enter).sees("Question 2 of 4");
}

#[test]
fn later_guesses_are_placed_within_what_each_pupil_had_left() {
    let guessing = |name, moves: &[i64]| sitting(name, name.as_bytes()[0], &[moves.into()]);
    let mut teacher = discussing(&[
        guessing("Ann", &[50, 75]),
        guessing("Bo", &[90, 45]),
        guessing("Cy", &[70, 2]),
        guessing("Di", &[50, 20]),
        guessing("Ed", &[50]),
    ]);
    teacher.sees("where 5 pupils guessed").activate("Show the answer").activate("Next question");
    teacher.sees("guess 2: where 4 pupils guessed");
    teacher.sees("low end: 1 pupil. middle: 2 pupils. high end: 0 pupils. ruled out: 1 pupil");
    teacher.activate("Show the answer").sees("2 of 4").sees("The middle of what is left");
}

#[test]
fn any_round_and_guess_can_be_reached_and_the_question_waits() {
    let mut teacher = four_pupils();
    teacher.activate("Show the answer").activate("Next question").activate("Every guess");
    teacher.activate("Next guess").sees("Match 1, guess 3: where 3 pupils");
    teacher.activate("Match 2").sees("Match 2, guess 1: where 4 pupils").does_not_see("37");
    teacher.activate("Show the answer").activate("Next").sees("Match 2, guess 2");
    teacher.activate("Questions").sees("Question 2 of 4");
    teacher.activate("Pupils").activate("Discuss").sees("Question 2 of 4");
}

#[test]
fn a_press_near_a_dot_opens_its_review_with_the_tiles_that_were_left() {
    let mut teacher = four_pupils();
    teacher.activate("Show names").settle();
    let area = chart(&mut teacher, "50: 2 pupils");
    teacher.click_at(area.center_top() + vec2(0.0, 5.0)).does_not_see("is too");
    teacher.click_at(pos2(area.left() + area.width() * 0.9, area.bottom() - 70.0)).settle();
    teacher.sees("Di").sees("90 is too high").sees("90 was risky");
    // After 90, 80, 71, 63 and 55, the numbers from 56 to 62 were left.
    let painted: Vec<_> = teacher.painted_text().into_iter().map(|text| text.words).collect();
    assert!(
        painted.windows(7).any(|run| run == ["56", "57", "58", "59", "60", "61", "62"]),
        "{painted:?}"
    );
    teacher.activate("Next pupil").activate("OK").activate("Hide names").settle();
    teacher.click_at(pos2(area.left() + 20.0, area.bottom() - 50.0));
    teacher.sees("1 was risky").does_not_see("Cy");
}

#[test]
fn a_round_that_is_not_finished_has_a_review() {
    let mut teacher = discussing(&[sitting("Sam", 1, &[vec![50, 75]])]);
    let area = chart(&mut teacher, "50: 1 pupil");
    teacher.click_at(area.center_bottom() - vec2(0.0, 50.0));
    teacher.sees("Not finished").sees("50 is too low").sees("75 is too high");
}

#[test]
fn a_pile_that_is_too_tall_for_dots_is_counted() {
    for (size, is_counted) in [(3, false), (27, true)] {
        let halvers: Vec<_> = (0..size).map(|at| pupil(&format!("P{at}"), 0.5)).collect();
        let mut teacher = discussing(&halvers);
        let area = chart(&mut teacher, &format!("50: {size} pupils"));
        assert_eq!(is_painted_in(&mut teacher, area, &size.to_string()), is_counted);
    }
    let mut teacher = discussing(&[crowd(1000)]);
    let area = chart(&mut teacher, "10 pupils").shrink2(vec2(0.0, 30.0));
    let painted =
        teacher.painted_text().into_iter().filter(|text| area.contains(text.area.center()));
    assert_eq!(painted.map(|text| text.words.parse::<usize>().unwrap()).sum::<usize>(), 1000);
}

#[test]
fn what_is_to_be_expected_comes_from_the_game_and_not_from_the_class() {
    let mut teacher = four_pupils();
    for _ in 0..6 {
        teacher.press(Key::ArrowRight);
    }
    teacher.sees("wins: 2. Skill from").does_not_see("dotted").activate("Show the answer");
    teacher.sees("The dotted line").sees("at random win 1.0 matches. The best guesses win 2.0.");
    let mut teacher = Player::at(&format!("#board/{CODE}"));
    teacher.activate("Discuss").sees("Nobody is on this chart yet.");
    for _ in 0..3 {
        teacher.press(Key::ArrowRight);
    }
    teacher.sees("guesses at random win 1.0 matches. The best guesses win 2.0.");
}

#[test]
fn a_lesson_has_its_own_questions() {
    let mut teacher = Player::at("#board/luck");
    teacher.activate("Discuss").sees("a plan with 3 guesses").does_not_see("1 + 2 + 4");
    teacher.activate("Show the answer").sees("1 + 2 + 4 = 7");
    teacher.activate("Next question").sees("Match 1, guess 1");
}

#[test]
fn cards_codes_and_holes_are_piled_by_name() {
    let mut clues = puzzle(42, &[&[-2], &[-2], &[-1], &[3]]);
    clues.sees("?\": 2 pupils").sees("3: 1 pupil").activate("Show the answer").sees("Best: \"");
    let mut digits = puzzle(32, &[&[21], &[21], &[13]]);
    digits.sees("21: 2 pupils. 13: 1 pupil");
    let mut fox = puzzle(49, &[&[2, 3], &[1, 2], &[1, 3]]);
    fox.activate("Show the answer").activate("Next question").sees("3: 2 pupils. 2: 1 pupil");
    fox.activate("Show the answer").activate("Next question").sees("Stars against skill");
    fox.activate("Show the answer").sees("The best moves earn 3.0.");
}

#[test]
fn tolls_prices_stand_under_its_tiles() {
    use hunch::unstable::{Attempt, HOSTS, HelpPolicy, Level};
    let first = Attempt::new(Level::all_of(&HOSTS[7]).next().unwrap(), HelpPolicy::Free);
    let mut teacher = puzzle(56, &[&[1]]);
    let area = chart(&mut teacher, "1: 1 pupil");
    let painted =
        teacher.painted_text().into_iter().filter(|text| area.contains(text.area.center()));
    assert_eq!(painted.count(), first.board().possible().len() * 2);
}
