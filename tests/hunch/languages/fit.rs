//! Every language has its glyphs, and fits the smallest phone. `HUNCH_LANGUAGES=de,uk` picks some.

use bevy_egui::egui::FontFamily;
use bevy_egui::egui::accesskit::{Action, Role};
use tempfile::TempDir;

use super::speaking;
use super::time_out::WordList;
use crate::driver::{Control, Player};
use crate::screens::{Screen, settle, touch};
use crate::source::messages::{languages, translations};
use crate::{files_under, screen_faults as faults};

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

/// A step of a screen's route, in a form that holds in any language.
enum Step {
    /// The button at this place, among so many.
    Press(usize, usize),
    WinRound,
    LoseRound,
    AsWritten(String),
}

/// All but Time Out's letters, whose number differs.
fn controls(player: &mut Player) -> Vec<Control> {
    let is_letter = |name: &str| name.chars().map(char::is_alphabetic).eq([true]);
    player.controls().into_iter().filter(|control| !is_letter(&control.name)).collect()
}

fn buttons(player: &mut Player) -> Vec<Control> {
    controls(player).into_iter().filter(|control| control.role != Role::Label).collect()
}

struct Route<'a> {
    screen: &'a Screen,
    steps: Vec<Step>,
    /// How many controls it ends with, and the places of those that must be in view.
    length: usize,
    in_view: Vec<usize>,
}

impl<'a> Route<'a> {
    /// Walks to the screen in English, where its buttons are known by name.
    fn to(screen: &'a Screen) -> Self {
        let (folder, mut steps) = (TempDir::new().unwrap(), Vec::new());
        let open = || Screen::start(speaking("en", &screen.address), &folder);
        let mut player = open();
        for step in &screen.steps {
            let (before, was_in_round) = (buttons(&mut player), player.text().contains("Word:"));
            Screen::take_step(&mut player, step, open);
            let pressed =
                before.iter().position(|button| step.strip_prefix('>') == Some(&button.name));
            steps.push(match pressed {
                Some(place) => Step::Press(place, before.len()),
                None if was_in_round && player.text().contains("You're in!") => Step::WinRound,
                None if was_in_round && player.text().contains("Time out!") => Step::LoseRound,
                None => Step::AsWritten(step.clone()),
            });
        }
        let (shown, wanted) = (controls(&mut player), screen.wanted(&mut player));
        let place = |words: &&str| shown.iter().position(|control| control.name.contains(words));
        Self {
            screen,
            steps,
            length: shown.len(),
            in_view: wanted.iter().filter_map(place).collect(),
        }
    }

    fn faults_in(&self, tag: &str) -> Vec<String> {
        let folder = TempDir::new().unwrap();
        let open = || Screen::start(speaking(tag, &self.screen.address), &folder);
        let player = &mut open();
        for step in &self.steps {
            match step {
                Step::AsWritten(step) => {
                    Screen::take_step(player, step, open);
                    continue;
                }
                Step::WinRound => _ = WordList::of(tag).win(player),
                Step::LoseRound => WordList::of(tag).lose(player),
                Step::Press(place, count) => {
                    let buttons = buttons(player);
                    if buttons.len() != *count {
                        return vec![format!("the route is lost at:\n{}", player.text())];
                    }
                    player.request(Action::Click, buttons[*place].id);
                }
            }
            settle(player);
        }
        let shown = controls(player);
        if shown.len() != self.length {
            return vec![format!("the route ends at another screen:\n{}", player.text())];
        }
        // A clock's digits will have moved on.
        let wanted = self.in_view.iter().map(|place| shown[*place].name.as_str());
        let wanted: Vec<_> = wanted.filter(|words| words.contains(char::is_alphabetic)).collect();
        settle(touch(player).send_size(320.0, 568.0));
        let mut found = faults::of_broken_words(player);
        found.extend(faults::all(player, &wanted, 1.0));
        found
    }
}

/// Takes every second screen, so that two tests can share them.
fn visit_every_other_screen(first: usize) {
    let chosen = std::env::var("HUNCH_LANGUAGES");
    let tags = chosen.map_or(translations(), |tags| tags.split(',').map(String::from).collect());
    let mut found = Vec::new();
    for screen in Screen::all().iter().skip(first).step_by(2) {
        let route = Route::to(screen);
        for tag in &tags {
            let faults = route.faults_in(tag).into_iter();
            found.extend(faults.map(|fault| format!("{} in {tag}: {fault}", screen.name)));
        }
    }
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn every_odd_screen_fits_the_smallest_phone_in_every_language() {
    visit_every_other_screen(0);
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn every_even_screen_fits_the_smallest_phone_in_every_language() {
    visit_every_other_screen(1);
}
