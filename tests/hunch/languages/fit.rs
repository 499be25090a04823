//! Every language has its glyphs, and fits the smallest phone. `HUNCH_LANGUAGES=de,uk` picks some.
//! A dialog is put into words as it is published, so each language plays its own way to a screen.

use bevy_egui::egui::FontFamily;
use hunch::unstable::sweep;

use super::route::Route;
use super::speaking;
use crate::dialogs::screen_faults as faults;
use crate::dialogs::screens::{Screen, settle, touch};
use crate::source::messages::{languages, translations};
use crate::support::driver::Player;
use crate::support::files_under;

#[test]
fn every_character_of_every_language_has_a_glyph() {
    let context = Player::at("").egui();
    let files = languages().into_iter().flat_map(|tag| files_under(format!("assets/words/{tag}")));
    for file in files.filter(|file| !file.ends_with("glossary.md")) {
        let text = std::fs::read_to_string(&file).unwrap().replace(['\r', '\n'], "");
        for family in [FontFamily::Proportional, FontFamily::Name("display".into())] {
            let mut lacking: Vec<_> = text.chars().chain(text.to_uppercase().chars()).collect();
            context.fonts_mut(|fonts| {
                let mut font = fonts.fonts.font(&family);
                let known = font.characters();
                lacking.retain(|symbol| !known.contains_key(symbol));
            });
            assert!(lacking.is_empty(), "{file:?} has {lacking:?}");
        }
    }
}

/// In German this report's table stacks its cells beside a scroll bar, and then needs none.
#[test]
fn a_card_comes_to_rest_though_its_scroll_bar_makes_it_shorter() {
    let mut player = Player::of(speaking("de", "#class/CPK7M-DDMD9-MH3"));
    player.write("Jonas\n60\n\n\n74\n\n").sees("2 Siege in 2 Partien");
    for height in (500..600).step_by(15) {
        player.resize(320.0, height as f32);
    }
}

/// The whole sweep takes every second screen, so that two tests can share them.
fn visit_every_other_screen(first: usize) {
    let chosen = std::env::var("HUNCH_LANGUAGES");
    let tags = chosen.map_or(translations(), |tags| tags.split(',').map(String::from).collect());
    let player = &mut Player::at("");
    let mut found = Vec::new();
    touch(player);
    for screen in Screen::all().iter().skip(first).step_by(sweep(60, 2)) {
        let route = Route::to(screen, player);
        for tag in &tags {
            let faults = route.follow(tag, player, |player, wanted| {
                settle(player.send_size(320.0, 568.0));
                [faults::of_broken_words(player), faults::all(player, wanted, 1.0)].concat()
            });
            let faults = faults.unwrap_or_else(|lost| vec![lost]).into_iter();
            found.extend(faults.map(|fault| format!("{} in {tag}: {fault}", screen.name)));
        }
    }
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn every_odd_screen_fits_the_smallest_phone_in_every_language() {
    visit_every_other_screen(0);
}

#[test]
fn every_even_screen_fits_the_smallest_phone_in_every_language() {
    visit_every_other_screen(1);
}
