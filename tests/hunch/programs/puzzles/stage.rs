//! The stage of a puzzle: played by presses, read by a screen reader, and at 200%.

use std::time::{Duration, UNIX_EPOCH};

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{Event, Modifiers, PointerButton, Pos2, Rect, vec2};
use hunch::Headless;
use hunch::unstable::{HOSTS, sweep};

use super::terminal::best_moves;
use crate::dialogs::screens::{folder_with, touch};
use crate::support::driver::Player;

const SMALLEST_PHONE: (f32, f32) = (320.0, 568.0);
const SIZES: [(f32, f32); 3] = [SMALLEST_PHONE, (390.0, 720.0), (1366.0, 650.0)];

fn begun(level: &str, (width, height): (f32, f32)) -> Player {
    let mut player = Player::at(&format!("#puzzles/{level}"));
    touch(&mut player).activate("Play").resize(width, height);
    player
}

/// Every button and field, and where it is. Guess and Ask are one button.
fn places(player: &mut Player) -> Vec<Rect> {
    let controls = player.settle().controls().into_iter();
    let controls = controls.filter(|control| control.role != Role::Label && control.name != "Home");
    controls.map(|control| control.area).collect()
}

fn has(player: &mut Player, name: &str) -> bool {
    player.controls().iter().any(|control| control.name == name)
}

fn spoken(player: &mut Player) -> String {
    let nodes = &player.settle().output().platform_output.accesskit_update.as_ref().unwrap().nodes;
    let live = nodes.iter().filter(|(_, node)| node.live() == Some(Live::Polite));
    live.filter_map(|(_, node)| node.label()).collect()
}

/// Presses one spot twice, and checks that nothing moved in between.
#[track_caller]
fn press_twice(player: &mut Player, name: &str) {
    let spot = player.control(name).area.center();
    let before = places(player);
    assert_eq!(places(player.click_at(spot)), before, "something moved after {name}");
    player.click_at(spot).settle();
}

/// Presses along the number line until the number has a tile.
fn turn_to(player: &mut Player, tile: &str) {
    if has(player, tile) {
        return;
    }
    let line = player.control("Number line").area;
    for step in 0..50_u8 {
        let spot = line.lerp_inside(vec2((f32::from(step) + 0.5) / 50.0, 0.5));
        if has(player.click_at(spot).settle(), tile) {
            return;
        }
    }
    panic!("the number line never turns to {tile}");
}

/// The question on the card at this place in the hand, as it is spoken.
fn card(player: &mut Player, place: &str) -> String {
    let spoken = spoken(player);
    let (_, rest) = spoken.split_once(&format!("Card {place}: ")).unwrap();
    rest.split_inclusive('?').next().unwrap().into()
}

/// Plays a move, as the terminal would take it, with no key and no button of the prompt.
fn play_on_stage(player: &mut Player, level: &str, best: &str) {
    if let Some(place) = best.strip_prefix("ask ") {
        let question = card(player, place);
        press_twice(player, &question);
    } else if level.starts_with("digits") {
        for digit in best.chars() {
            player.click(&format!("Digit {digit}")).settle();
        }
        player.click("Play this code").settle();
    } else {
        let tile = format!("Tile {best}");
        turn_to(player, &tile);
        if player.control("Your guess").value == best {
            player.click(&tile).settle();
        } else {
            press_twice(player, &tile);
        }
    }
}

fn play_every_level(size: (f32, f32), first: usize) {
    let levels =
        HOSTS.iter().flat_map(|host| (1..=8).map(|number| format!("{}-{number}", host.name)));
    let mut player = Player::at("");
    for level in levels.skip(sweep(first, 0)).step_by(sweep(15, 1)) {
        player.restart(Headless::at(&format!("#puzzles/{level}")));
        touch(&mut player).activate("Play").resize(size.0, size.1);
        for best in best_moves(&level) {
            assert!(!has(&mut player, "Delete"), "the keypad opened in {level}");
            play_on_stage(&mut player, &level, &best);
        }
        assert!(!player.sees(": 3 stars").wants_another_frame(), "{level}");
    }
}

#[test]
fn every_level_is_won_by_presses_on_the_smallest_phone() {
    play_every_level(SIZES[0], 7);
}

#[test]
fn every_level_is_won_by_presses_on_a_phone() {
    play_every_level(SIZES[1], 6);
}

#[test]
fn every_level_is_won_by_presses_on_a_laptop() {
    play_every_level(SIZES[2], 4);
}

#[test]
fn thirty_five_numbers_are_all_tiles_on_every_screen() {
    let hand = "clues/32/even-prime-square-multiple3-multiple4-has1-factor36-factor60";
    for (level, count) in [("warmer-8", 35), ("balloons/35/5", 35), (hand, 32), ("echo/1", 1)] {
        let mut player = begun(level, SMALLEST_PHONE);
        for (width, height) in [SIZES[0], (568.0, 320.0), (667.0, 331.0), (375.0, 553.0), SIZES[2]]
        {
            let tiles = player.resize(width, height).text().matches("Tile ").count();
            assert_eq!(tiles, count, "{level} at {width}x{height}");
        }
    }
}

#[test]
fn what_a_move_would_leave_is_shown_and_spoken() {
    let cases = [
        ("balloons-5", "7\n13\n18", "if it pops: 4 left; if too low: 10 left"),
        ("balloons-1", "2", "if it pops: you lose; if too low: 2 left"),
        ("warmer/13/not-8-9-11", "9", "if it is wrong: 10 left"),
        ("echo-4", "5\n8", "if 5 is too high: 4 left; if 5 is too low: 6 left"),
        ("fibber-3", "2", "if too high: 4 left (fits so far: 1, fits if I lied: 3)"),
        ("clues-1", "4", "if it is wrong: 5 left"),
        ("echo/1", "1", "it must be this one"),
    ];
    for (level, keys, leaves) in cases {
        let mut player = begun(level, SIZES[2]);
        player.write(keys);
        for (width, height) in SIZES {
            player.resize(width, height);
            for note in leaves.split("; ") {
                player.sees(note);
            }
            assert!(spoken(&mut player).contains(leaves), "{level}");
        }
    }
}

#[test]
fn what_a_move_would_leave_is_shown_where_there_are_no_hints() {
    // Noon on 2 January 2026, which is Warmer's day.
    let noon = || UNIX_EPOCH + Duration::from_secs(1_767_355_200);
    let mut player = Player::of(Headless::at("#puzzles/today").with_clock("UTC0", noon).unwrap());
    player.activate("Play").settle().does_not_see("Hint");
    player.click("Tile 10").settle().sees("if it is wrong: 22 left");
}

#[test]
fn a_screen_reader_plays_by_the_names_of_tiles_and_cards() {
    let mut player = begun("clues-1", SIZES[1]);
    let said = spoken(player.activate("Is it prime?"));
    assert!(said.contains("It is true of 2, 3, 5.") && said.contains("yes: 3 left"), "{said}");
    player.activate("Is it prime?").sees("Is it prime? ").settle();
    player.activate("Tile 4").does_not_see("4 is").activate("Tile 4").sees("4 is not it");
}

#[test]
fn a_number_that_is_picked_after_a_card_is_the_move() {
    let mut player = begun("clues-1", SIZES[1]);
    let before = places(&mut player);
    player.click("Is it even?").sees("Ask").click("Tile 3").does_not_see("splits into pairs");
    assert_eq!(places(&mut player), before);
    player.click("Guess").sees("3 is not it").settle();
    player.click("Is it even?").press(Key::Escape).does_not_see("splits into pairs");
}

#[test]
fn nothing_moves_when_a_pick_follows_a_refusal_or_a_hint() {
    let mut player = begun("clues-4", SMALLEST_PHONE);
    press_twice(player.enter("ninety-nine").sees("not a number").settle(), "Tile 3");
    press_twice(player.sees("3 is not it").click("Hint").settle(), "Is it even?");
    player.sees("Is it even? ");
}

fn finger(player: &mut Player, pos: Pos2, pressed: Option<bool>) -> &mut Player {
    player.send_event(Event::PointerMoved(pos));
    if let Some(pressed) = pressed {
        let button = PointerButton::Primary;
        player.send_event(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    player.frames(3)
}

#[test]
fn a_slide_over_small_tiles_shows_them_enlarged_and_only_picks() {
    let mut player = begun("clues-8", SMALLEST_PHONE);
    let [from, to] = ["Tile 19", "Tile 21"].map(|name| player.control(name).area);
    assert!(from.width() < 44.0);
    player.click("Tile 21").settle();
    finger(&mut player, from.center(), Some(true));
    let texts = finger(&mut player, to.center(), None).painted_text();
    assert!(texts.iter().any(|text| text.words == "21" && text.font.size >= 28.0));
    finger(&mut player, to.center(), Some(false)).does_not_see("21 is");
    assert_eq!(player.control("Your guess").value, "21");
}

#[test]
fn a_wide_range_zooms_in_and_its_line_shows_the_ends_of_what_is_left() {
    let times_painted = |player: &mut Player, words: &str| {
        player.settle().painted_text().iter().filter(|text| text.words == words).count()
    };
    let mut player = begun("balloons-8", SMALLEST_PHONE);
    player.enter(14).sees("14 is too low").settle().sees("Number line").does_not_see("Tile 100");
    // The first is on a tile too.
    assert_eq!([times_painted(&mut player, "15"), times_painted(&mut player, "100")], [2, 1]);
    player.enter(30).sees("30 is too high").settle().does_not_see("Number line");
    assert_eq!(player.text().matches("Tile ").count(), 17);
}

#[test]
fn at_double_size_a_level_is_still_won_by_presses_and_shows_what_is_left() {
    for (level, (width, height)) in [("warmer-5", SMALLEST_PHONE), ("echo-8", SIZES[1])] {
        let folder = folder_with("200%");
        let mut player = Player::of(Headless::at(&format!("#puzzles/{level}")).saving_in(&folder));
        touch(&mut player).activate("Play").resize(width, height);
        player.write("2").settle().sees("if it is wrong: ").press(Key::Backspace).settle();
        for best in best_moves(level) {
            play_on_stage(&mut player, level, &best);
        }
        player.sees(": 3 stars");
    }
}
