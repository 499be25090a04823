//! The hosts that have a board of their own: Digits, Fox and Toll.

use bevy::input::keyboard::Key;
use hunch::Headless;
use serde_json::json;
use tempfile::TempDir;

use super::terminal::best_moves;
use crate::support::driver::Player;
use crate::support::saved;

fn begun(level: &str) -> Player {
    let mut player = Player::at(&format!("#puzzles/{level}"));
    player.activate("Play").settle();
    player
}

/// Opens a level that may have been begun before.
fn opened(level: &str, folder: &TempDir) -> Player {
    let mut player = Player::of(Headless::at(&format!("#puzzles/{level}")).saving_in(folder));
    if player.settle().controls().iter().any(|control| control.name == "Play") {
        player.activate("Play").settle();
    }
    player
}

fn press<'a>(player: &'a mut Player, names: &[&str]) -> &'a mut Player {
    for name in names {
        player.click(name).settle();
    }
    player
}

/// Checks that the buttons whose names start with `prefix` are whole, full targets, and apart.
fn assert_pressable(player: &mut Player, prefix: &str, count: usize) {
    let screen = player.settle().egui().viewport_rect();
    let mut buttons = player.controls();
    buttons.retain(|control| control.name.starts_with(prefix));
    assert_eq!(buttons.len(), count, "{prefix}");
    for (index, button) in buttons.iter().enumerate() {
        let area = button.area.shrink(0.5);
        assert!(screen.contains_rect(area) && area.size().min_elem() >= 42.9, "{}", button.name);
        assert!(
            buttons[..index].iter().all(|other| !other.area.intersects(area)),
            "{}",
            button.name
        );
    }
}

#[test]
fn keys_build_a_code_and_rub_it_out() {
    let mut player = begun("digits-8");
    press(&mut player, &["Digit 1", "Digit 2", "Rub out a digit", "Digit 3", "Digit 4"]);
    assert_eq!(player.control("Your guess").value, "134");
    // A used key takes its digit back, and a key pressed on a full row swaps the last digit.
    press(&mut player, &["Digit 3", "Digit 5", "Digit 6", "Play this code"]);
    player.activate("Menu").sees("146: ").does_not_see("Fits every answer");
}

#[test]
fn marks_leave_what_is_typed_and_last_until_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut player = opened("digits-8", &folder);
    player.write("12").settle();
    press(&mut player, &["4 in place 2: no mark", "5 in place 1: no mark"]);
    press(&mut player, &["5 in place 1: crossed out"]);
    assert_eq!(player.control("Your guess").value, "12");

    let mut player = opened("digits-8", &folder);
    player.sees("4 in place 2: crossed out").enter(123).activate("Undo").settle();
    press(&mut player, &["5 in place 1: ticked"]).sees("5 in place 1: no mark");
    player.sees("4 in place 2: crossed out").activate("Menu").activate("Restart").settle();
    player.sees("4 in place 2: no mark");
    assert_eq!(saved(&folder)["guest"]["puzzle_marks"], json!([]));
}

#[test]
fn marks_belong_to_one_level_and_end_with_it() {
    let folder = TempDir::new().unwrap();
    press(&mut opened("digits-1", &folder), &["1 in place 1: no mark"]);
    opened("digits-2", &folder).sees("1 in place 1: no mark");
    let mut player = opened("digits-1", &folder);
    player.sees("1 in place 1: crossed out");
    for guess in best_moves("digits-1") {
        player.enter(guess);
    }
    player.sees("3 stars");
    assert_eq!(saved(&folder)["guest"]["puzzle_marks"], json!([]));
}

#[test]
fn marks_are_made_by_keyboard_alone() {
    let mut player = begun("digits-1");
    assert!((0..30).any(|_| player.press(Key::Tab).control("2 in place 1: no mark").has_focus));
    assert!(player.enter("").settle().control("2 in place 1: crossed out").has_focus);
    player.enter("").settle().sees("2 in place 1: ticked").enter(12).sees(" in place, ");
}

#[test]
fn the_smallest_phone_marks_one_place_at_a_time() {
    let mut player = begun("digits-8");
    player.resize(320.0, 568.0).settle();
    press(&mut player, &["My notes", "Notes for place 3", "6 in place 3: no mark"]);
    press(&mut player, &["Close my notes", "Digit 6"]);
    assert_eq!(player.control("Your guess").value, "6");
    player.resize(1280.0, 720.0).settle().sees("6 in place 3: crossed out");
}

#[test]
fn the_largest_recipes_can_be_pressed_on_the_smallest_phone() {
    let five_rows = "digits/5/5/given-12345.0.5-12354.0.5-12435.0.5-13245.1.4-21345.0.5";
    let cases = [
        ("fox/ab-bc-cd-dh-gh-fg-ef-ei-ij-jk-kl", "Tile ", 12),
        ("toll/20-20-20-20-20-20-20-20-20-20-20-20-20-20-20", "Tile ", 15),
        ("digits/2/9", "Digit ", 9),
        (five_rows, "Digit ", 5),
    ];
    for (recipe, prefix, count) in cases {
        assert_pressable(begun(recipe).resize(320.0, 568.0), prefix, count);
    }
}

#[test]
fn digits_keeps_its_keys_through_the_last_spare_guess() {
    let given = "digits/2/9/given-12.0.0-21.0.0-13.0.0-31.0.0-23.0.0";
    for (recipe, guess, digits) in [("digits/2/9", 12, 9), (given, 12, 9), ("digits/5/5", 12345, 5)]
    {
        let mut player = begun(recipe);
        player.resize(320.0, 568.0);
        while !player.settle().text().contains("Not solved") {
            assert_pressable(&mut player, "Digit ", digits);
            player.enter(guess);
        }
    }
}

#[test]
fn fox_and_toll_say_what_a_guess_would_leave() {
    press(&mut begun("fox-1"), &["Tile 2"]).sees("if it is wrong: 1 left");
    let mut player = begun("toll-4");
    player.write("4").settle().sees("if too high: 3 left").sees("if too low: 1 left");
    player.enter("").settle().sees("coins paid: 4");
}

#[test]
fn a_sideways_phone_still_shows_the_rows_the_tunnels_and_the_prices() {
    let cases =
        [("digits-8", "456\n", "5"), ("fox-8", "", "10"), ("toll/9-1-17-1-1-1-1", "", "17")];
    for (level, keys, painted) in cases {
        let mut player = begun(level);
        let texts = player.write(keys).resize(568.0, 320.0).settle().painted_text();
        assert!(texts.iter().any(|text| text.words == painted), "{level}");
    }
    let mut player = begun("fox-8");
    player.resize(568.0, 320.0).settle();
    let [above, under] = ["Tile 4", "Tile 10"].map(|name| player.control(name).area.center());
    assert_eq!(above.x, under.x);
}
