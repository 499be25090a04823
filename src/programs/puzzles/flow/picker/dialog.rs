//! The teacher's picker: a shelf of puzzles to choose from, and those that are chosen.

use std::sync::Arc;

use jiff::civil::Date;

use super::candidate::Candidate;
use crate::common::errors::LocalizedError;
use crate::common::parsing::links::without_parameters;
use crate::common::text::{quoted, visible};
use crate::common::words::t;
use crate::programs::puzzles::flow::assignment::referee::{MOST_LEVELS, WrongLevelCount};
use crate::programs::puzzles::flow::maker::verdict::{BARS, name_of_bars};
use crate::programs::puzzles::flow::start::LevelName;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::Host;
use crate::shell::dialog::{Body, Choice, Dialog, Field, Form, ShellAction};

pub const TAG: &str = "picker";
const EXAMPLE: &str = "toll/3-1-4-1-5";
/// What a link has before a recipe.
const ADDRESS: &str = "#puzzles/";

/// Where the puzzles on the shelf come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Levels(&'static Host),
    MyPuzzles,
    /// New puzzles, whose hardness is so many bars.
    Dealer(u8),
}

pub enum Pick {
    Show(Source),
    /// Chooses a puzzle, or takes it off again.
    Toggle(Arc<Candidate>),
    AskForRecipes,
    Done,
}

/// The answer of the prompt for recipes.
pub struct AddRecipes;

/// The picker's state, and the body of its dialog.
#[derive(Clone)]
pub struct Picker {
    pub source: Source,
    pub shelf: Vec<Arc<Candidate>>,
    /// In the order of play.
    pub chosen: Vec<Arc<Candidate>>,
    pub is_dealing: bool,
}

impl Picker {
    pub fn place_of(&self, candidate: &Candidate) -> Option<usize> {
        self.chosen.iter().position(|chosen| chosen.name == candidate.name)
    }

    pub fn toggle(&mut self, candidate: &Arc<Candidate>) -> Result<(), WrongLevelCount> {
        match self.place_of(candidate) {
            Some(place) => _ = self.chosen.remove(place),
            None if self.chosen.len() == MOST_LEVELS => return Err(WrongLevelCount),
            None => self.chosen.push(candidate.clone()),
        }
        Ok(())
    }

    /// Chooses every recipe, level or link in `text`. If one is wrong, it chooses none, and says why.
    pub fn add_typed(&mut self, text: &str, today: Date) -> Result<(), String> {
        let text = visible(text);
        let words = text.split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol));
        let names: Vec<_> = words.map(name_in).filter(|name| !name.is_empty()).collect();
        if names.is_empty() || names.len() > MOST_LEVELS {
            return Err(WrongLevelCount.sentence());
        }
        let mut with_all = self.clone();
        for name in names {
            let level = LevelName::new(name).level(today);
            let level =
                level.map_err(|why| t!("labelled", name = quoted(name), value = why.sentence()))?;
            let candidate = Candidate::of_level(&level);
            if with_all.place_of(&candidate).is_none() {
                with_all.toggle(&candidate).map_err(|why| why.sentence())?;
            }
        }
        *self = with_all;
        Ok(())
    }

    pub fn count_in_words(&self) -> String {
        t!("puzzle-picker-count", count = self.chosen.len(), most = MOST_LEVELS)
    }

    /// What to say over the shelf.
    pub fn remark(&self) -> String {
        match self.source {
            Source::Levels(host) => phrases::rules(host)[0].clone(),
            Source::MyPuzzles if self.shelf.is_empty() => t!("maker-none-yet"),
            Source::MyPuzzles => t!("puzzle-picker-mine"),
            Source::Dealer(_) if self.is_dealing => t!("maker-thinking"),
            Source::Dealer(_) => t!("puzzle-picker-dealt"),
        }
    }

    pub fn dialog(&self) -> Dialog {
        let tab =
            |label, source| Choice::new(label, Pick::Show(source)).switch(source == self.source);
        let of_host = |host| tab(phrases::host(host), Source::Levels(host));
        let mut choices: Vec<_> = HOSTS.iter().map(of_host).collect();
        choices.push(tab(t!("maker-my-puzzles"), Source::MyPuzzles));
        let is_dealt = matches!(self.source, Source::Dealer(_));
        let deal = Pick::Show(if is_dealt { self.source } else { Source::Dealer(1) });
        choices.push(Choice::new(t!("puzzle-picker-new"), deal).switch(is_dealt));
        if is_dealt {
            choices.extend((1..=BARS).map(|bars| Choice {
                group: Some(t!("puzzle-picker-how-hard")),
                ..tab(name_of_bars(bars), Source::Dealer(bars))
            }));
        }
        choices.push(Choice::new(t!("puzzle-picker-recipes"), Pick::AskForRecipes));
        choices.push(Choice::new(t!("next"), Pick::Done).main());
        Dialog::question(t!("puzzle-picker-title"), choices)
            .body(self.clone())
            .on_escape(ShellAction::Close)
            .tagged(TAG)
    }
}

/// The name in a word, without a link before it or punctuation after it.
fn name_in(word: &str) -> &str {
    let name = word.split_once(ADDRESS).map_or(word, |(_, name)| name);
    without_parameters(name).trim_matches(|symbol: char| !symbol.is_alphanumeric())
}

impl Body for Picker {
    fn lines(&self) -> Vec<String> {
        let chosen = self.chosen.iter().map(|candidate| candidate.label());
        [self.count_in_words()].into_iter().chain(chosen).collect()
    }
}

pub fn recipes_prompt(typed: &str, problem: Option<String>) -> Dialog {
    let form = Form::of([Field::lines(t!("puzzle-picker-recipes-field")).refusing(typed, problem)]);
    Dialog::prompt(
        t!("puzzle-picker-recipes"),
        form,
        Choice::new(t!("puzzle-picker-add"), AddRecipes),
    )
    .line(t!("puzzle-picker-recipes-line", example = EXAMPLE))
    .on_escape(ShellAction::Close)
}
