//! The way to a screen, which the fixtures give in English, in a form that holds in any language.

use bevy_egui::egui::accesskit::{Action, Role};
use tempfile::TempDir;

use super::time_out::WordList;
use super::{plain_messages, speaking};
use crate::dialogs::screens::{Screen, settle, touch};
use crate::support::driver::{Control, Player};

enum Step {
    Press(Place),
    WinRound,
    LoseRound,
    AsWritten(String),
}

/// Where a control is.
struct Place {
    english: String,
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
            Some(Self { english: all[index].name.clone(), is_label, index, among: all.len() })
        })
    }

    fn find(&self, tag: &str, player: &mut Player) -> Result<Control, String> {
        let all = controls(player, self.is_label);
        // Long words can crowd one of a card's buttons out. The others are then known by their
        // messages, and what is on the stage comes before them all.
        let by_message = || {
            let english = plain_messages("en");
            let own = plain_messages(tag);
            let mut ids = english.iter().filter(|(_, words)| **words == self.english);
            ids.find_map(|(id, _)| all.iter().find(|control| own.get(id) == Some(&control.name)))
        };
        let found = (all.len() != self.among).then(by_message).flatten().or(all.get(self.index));
        found.cloned().ok_or_else(|| format!("the route is lost at:\n{}", player.text()))
    }
}

pub struct Route<'a> {
    screen: &'a Screen,
    steps: Vec<Step>,
    /// How many labels it ends with.
    labels: usize,
    in_view: Vec<Place>,
}

/// Making an app takes longer than playing to most screens, so one serves for them all.
fn restart(player: &mut Player, tag: &str, screen: &Screen, folder: &TempDir) {
    let headless = speaking(tag, &screen.address).saving_in(folder);
    // A die's throws last as long as the app.
    if screen.address == "#dice" {
        *player = Player::of(headless);
        touch(player);
    } else {
        headless.restart(&mut player.app);
    }
    settle(player.send_size(1280.0, 720.0).frames(2));
}

fn take_as_written(player: &mut Player, step: &str, tag: &str, screen: &Screen, folder: &TempDir) {
    match step {
        "<reopen>" => restart(player, tag, screen, folder),
        _ => Screen::take_step(player, step),
    }
}

impl<'a> Route<'a> {
    /// Walks to the screen in English.
    pub fn to(screen: &'a Screen, player: &mut Player) -> Self {
        let folder = TempDir::new().unwrap();
        let mut steps = Vec::new();
        restart(player, "en", screen, &folder);
        for step in &screen.steps {
            let button = step.strip_prefix('>');
            let pressed = button.and_then(|button| Place::of(player, |name| name == button));
            let was_in_round = player.text().contains("Word:");
            take_as_written(player, step, "en", screen, &folder);
            steps.push(match pressed {
                Some(place) => Step::Press(place),
                None if was_in_round && player.text().contains("You're in!") => Step::WinRound,
                None if was_in_round && player.text().contains("Time out!") => Step::LoseRound,
                None => Step::AsWritten(step.clone()),
            });
        }
        // A touch screen has no button for its keypad.
        if screen.shows != "Keypad" {
            player.sees(&screen.shows);
        }
        // A clock's digits move on, so they are not looked for.
        let wanted = screen.wanted(player).into_iter().filter(|words| !words.starts_with("0:"));
        let in_view = wanted.filter_map(|words| Place::of(player, |name| name.contains(words)));
        let in_view = in_view.collect();
        Self { screen, steps, labels: controls(player, true).len(), in_view }
    }

    /// Walks it in a language. `look` is given the words that must be in view there.
    pub fn follow<T>(
        &self,
        tag: &str,
        player: &mut Player,
        look: impl FnOnce(&mut Player, &[&str]) -> T,
    ) -> Result<T, String> {
        let folder = TempDir::new().unwrap();
        restart(player, tag, self.screen, &folder);
        for step in &self.steps {
            match step {
                Step::AsWritten(step) => take_as_written(player, step, tag, self.screen, &folder),
                Step::WinRound => _ = WordList::of(tag).win(player),
                Step::LoseRound => WordList::of(tag).lose(player),
                Step::Press(place) => {
                    let button = place.find(tag, player)?;
                    player.request(Action::Click, button.id);
                }
            }
            settle(player);
        }
        if controls(player, true).len() != self.labels {
            return Err(format!("the route ends at another screen:\n{}", player.text()));
        }
        let wanted = self.in_view.iter().map(|place| Ok(place.find(tag, player)?.name));
        let wanted = wanted.collect::<Result<Vec<_>, String>>()?;
        Ok(look(player, &wanted.iter().map(String::as_str).collect::<Vec<_>>()))
    }
}
