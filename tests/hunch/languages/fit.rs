//! Every language has its glyphs, and fits the smallest phone. `HUNCH_LANGUAGES=de,uk` picks some.

use bevy_egui::egui::FontFamily;
use bevy_egui::egui::accesskit::{Action, NodeId, Role};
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
    Press(Place),
    WinRound,
    LoseRound,
    AsWritten(String),
}

/// Where a control is, in terms that hold in any language.
struct Place {
    id: NodeId,
    is_label: bool,
    index: usize,
    among: usize,
}

/// The labels, or else the rest. Time Out's letters are left out, as their number differs.
fn controls(player: &mut Player, is_label: bool) -> Vec<Control> {
    let is_letter = |name: &str| name.chars().map(char::is_alphabetic).eq([true]);
    let mut all = player.controls();
    all.retain(|control| (control.role == Role::Label) == is_label && !is_letter(&control.name));
    all
}

impl Place {
    fn of(player: &mut Player, is_wanted: impl Fn(&str) -> bool) -> Option<Self> {
        [false, true].into_iter().find_map(|is_label| {
            let all = controls(player, is_label);
            let index = all.iter().position(|control| is_wanted(&control.name))?;
            Some(Self { id: all[index].id, is_label, index, among: all.len() })
        })
    }

    /// Long words can crowd a button out, and a round can take more dialogs, which changes the ids.
    fn find(&self, player: &mut Player) -> Result<Control, String> {
        let all = controls(player, self.is_label);
        let by_id = all.iter().find(|control| !self.is_label && control.id == self.id);
        let found = by_id.or(all.get(self.index).filter(|_| all.len() == self.among));
        found.cloned().ok_or_else(|| format!("the route is lost at:\n{}", player.text()))
    }
}

struct Route<'a> {
    screen: &'a Screen,
    steps: Vec<Step>,
    /// How many labels it ends with.
    labels: usize,
    in_view: Vec<Place>,
}

impl<'a> Route<'a> {
    /// Walks to the screen in English, where its buttons are known by name.
    fn to(screen: &'a Screen) -> Self {
        let (folder, mut steps) = (TempDir::new().unwrap(), Vec::new());
        let open = || Screen::start(speaking("en", &screen.address), &folder);
        let mut player = open();
        for step in &screen.steps {
            let button = step.strip_prefix('>');
            let pressed = button.and_then(|button| Place::of(&mut player, |name| name == button));
            let was_in_round = player.text().contains("Word:");
            Screen::take_step(&mut player, step, open);
            steps.push(match pressed {
                Some(place) => Step::Press(place),
                None if was_in_round && player.text().contains("You're in!") => Step::WinRound,
                None if was_in_round && player.text().contains("Time out!") => Step::LoseRound,
                None => Step::AsWritten(step.clone()),
            });
        }
        // A clock's digits move on, so only words are looked for.
        let mut wanted = screen.wanted(&mut player);
        wanted.retain(|words| !words.starts_with("0:"));
        let place = |words: &str| Place::of(&mut player, |name| name.contains(words));
        let in_view = wanted.into_iter().filter_map(place).collect();
        Self { screen, steps, labels: controls(&mut player, true).len(), in_view }
    }

    fn faults_in(&self, tag: &str) -> Result<Vec<String>, String> {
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
                Step::Press(place) => {
                    let button = place.find(player)?;
                    player.request(Action::Click, button.id);
                }
            }
            settle(player);
        }
        if controls(player, true).len() != self.labels {
            return Err(format!("the route ends at another screen:\n{}", player.text()));
        }
        let wanted: Vec<_> =
            self.in_view.iter().map(|place| place.find(player)).collect::<Result<_, _>>()?;
        let wanted: Vec<_> = wanted.iter().map(|control| control.name.as_str()).collect();
        settle(touch(player).send_size(320.0, 568.0));
        let mut found = faults::of_broken_words(player);
        found.extend(faults::all(player, &wanted, 1.0));
        Ok(found)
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
            let faults = route.faults_in(tag).unwrap_or_else(|lost| vec![lost]).into_iter();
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
