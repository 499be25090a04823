//! A puzzle that a teacher may pick, and how hard it turns out to be.

use std::sync::{Arc, OnceLock};

use crate::common::words::t;
use crate::programs::puzzles::editors::editor::Part;
use crate::programs::puzzles::flow::maker::verdict::{Grader, Hardness};
use crate::programs::puzzles::flow::maker::{drafts, my_puzzles};
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Host, Level, Recipe};

pub struct Candidate {
    /// A level's name, or a recipe.
    pub name: String,
    pub host: &'static Host,
    pub title: String,
    /// What tells it from the host's others.
    pub summary: String,
    /// What its picture shows.
    pub parts: Vec<Part>,
    /// Set some frames after it first shows. `None` for a recipe that cannot be played.
    rating: OnceLock<Option<Rating>>,
}

pub struct Rating {
    pub hardness: Hardness,
    pub target: String,
}

impl Candidate {
    fn new(name: String, host: &'static Host, title: String, recipe: Option<&Recipe>) -> Arc<Self> {
        let workbench = recipe.and_then(drafts::workbench_of);
        let summary = workbench.as_ref().map(my_puzzles::summary).unwrap_or_default();
        let parts = workbench.map(|workbench| workbench.parts).unwrap_or_default();
        Arc::new(Self { name, host, title, summary, parts, rating: OnceLock::new() })
    }

    pub fn of_level(level: &Level) -> Arc<Self> {
        Self::new(level.to_string(), level.host(), phrases::level(level), level.recipe().as_ref())
    }

    /// Solves nothing, as there may be a hundred of them.
    pub fn of_recipe(text: &str) -> Option<Arc<Self>> {
        let recipe = Recipe::parse(HOSTS, text).ok()?;
        let host = recipe.host();
        Some(Self::new(recipe.to_string(), host, phrases::host(host), Some(&recipe)))
    }

    /// What a screen reader calls it. A recipe's title alone would not tell it from another.
    pub fn label(&self) -> String {
        if self.name.contains('/') {
            t!("labelled", name = self.title, value = self.summary)
        } else {
            self.title.clone()
        }
    }

    pub fn rating(&self) -> Option<&Rating> {
        self.rating.get()?.as_ref()
    }

    pub fn awaits_rating(&self) -> bool {
        self.rating.get().is_none()
    }

    /// How hard it is, in words.
    pub fn verdict(&self) -> String {
        match self.rating() {
            Some(rating) => rating.hardness.name(),
            None if self.awaits_rating() => t!("maker-thinking"),
            None => t!("maker-no-solution"),
        }
    }
}

/// Rates one candidate, over as many frames as it needs.
pub struct Rater {
    candidate: Arc<Candidate>,
    grader: Grader,
}

impl Rater {
    /// `None` if the candidate cannot be played, which only an edited save can bring about.
    pub fn new(candidate: Arc<Candidate>) -> Option<Self> {
        let Ok(level) = Level::named(HOSTS, &candidate.name) else {
            _ = candidate.rating.set(None);
            return None;
        };
        Some(Self { candidate, grader: Grader::new(&level) })
    }

    /// Does a frame's work, and gives itself back if there is more to do.
    pub fn work(mut self) -> Option<Self> {
        let Some(hardness) = self.grader.work() else { return Some(self) };
        _ = self.candidate.rating.set(Some(Rating { hardness, target: self.grader.target() }));
        None
    }
}
