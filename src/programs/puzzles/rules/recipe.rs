//! A recipe is a puzzle as a short text, such as `toll/3-1-4`. It is a released format.

use std::fmt;
use std::sync::Arc;

use super::model::host::{Host, ToRecipe};
use super::model::puzzle::Puzzle;
use super::model::recipe_text::{Fault, RecipeError, RecipeParts};
use super::model::unit::Unit;
use super::solving::solver::{Solver, UNWINNABLE};
use super::solving::winnable::is_winnable;
use crate::common::text::{trimmed, visible};

pub const MOST_GUESSES: u8 = 20;
/// The most positions that checking a recipe may take. Lowering it would refuse shared recipes.
const POSITION_LIMIT: u64 = 1_000_000;

/// A well-formed recipe, which may have no solution. It displays as its one spelling.
#[derive(Clone)]
pub struct Recipe {
    host: &'static Host,
    puzzle: Arc<dyn ToRecipe>,
}

/// Why a well-formed recipe cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unplayable {
    NoSolution,
    /// It needs over [`MOST_GUESSES`].
    TooLong,
    TooBigToCheck,
}

impl Recipe {
    /// Reads a recipe in any case.
    pub fn parse(hosts: &'static [Host], text: &str) -> Result<Self, RecipeError> {
        let text = trimmed(&visible(text)).to_lowercase();
        let (name, rest) = text.split_once('/').unwrap_or((&text, ""));
        let host = hosts.iter().find(|host| host.name == name.trim());
        Self::of_host(host.ok_or_else(|| Fault::UnknownHost.at(name))?, rest)
    }

    /// Reads what follows the host's name and its slash.
    pub fn of_host(host: &'static Host, text: &str) -> Result<Self, RecipeError> {
        let mut parts = RecipeParts::new(text.strip_suffix('/').unwrap_or(text));
        let puzzle = (host.parse)(&mut parts)?;
        parts.finish()?;
        Ok(Self { host, puzzle })
    }

    /// The inverse of [`to_numbers`](Self::to_numbers). A recipe has only one such form.
    pub fn from_numbers(host: &'static Host, numbers: &[u64]) -> Option<Self> {
        let recipe = Self::of_host(host, &(host.numbers_to_text)(numbers)?).ok()?;
        (recipe.to_numbers() == numbers).then_some(recipe)
    }

    pub fn to_numbers(&self) -> Vec<u64> {
        self.puzzle.to_numbers()
    }

    pub fn host(&self) -> &'static Host {
        self.host
    }

    pub fn puzzle(&self) -> Arc<dyn Puzzle> {
        self.puzzle.clone()
    }

    /// Equal for two recipes that differ only by a mirror, a turn or the names of digits.
    pub fn canonical_form(&self) -> (&'static str, Vec<u64>) {
        (self.host.name, self.puzzle.canonical_form())
    }

    /// Solves the recipe, or says why it cannot be played.
    pub fn check(self) -> Result<SolvedRecipe, Unplayable> {
        let mut solver = Solver::new(self.puzzle());
        let target = solver.within(POSITION_LIMIT, find_target);
        target.ok_or(Unplayable::TooBigToCheck)??;
        Ok(self.solved_by(solver))
    }

    /// Pairs the recipe with a solver that has found its target.
    pub(super) fn solved_by(self, mut solver: Solver) -> SolvedRecipe {
        let target = solver.cost_needed(self.puzzle.start());
        SolvedRecipe { recipe: self, target, solver: Arc::new(solver) }
    }
}

fn find_target(solver: &mut Solver) -> Result<u8, Unplayable> {
    let most = match solver.puzzle().unit() {
        Unit::Guesses => MOST_GUESSES,
        Unit::Coins => UNWINNABLE - 1,
    };
    if !is_winnable(solver) {
        return Err(Unplayable::NoSolution);
    }
    solver.cost_needed_up_to(solver.puzzle().start(), most).ok_or(Unplayable::TooLong)
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.host.name, self.puzzle.to_text())
    }
}

impl fmt::Debug for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        self.host == other.host && self.to_numbers() == other.to_numbers()
    }
}

impl Eq for Recipe {}

/// A recipe that can be played. It keeps the solver's work, so that opening it costs no more.
#[derive(Clone)]
pub struct SolvedRecipe {
    recipe: Recipe,
    target: u8,
    solver: Arc<Solver>,
}

impl SolvedRecipe {
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn target(&self) -> u8 {
        self.target
    }

    pub fn solver(&self) -> Solver {
        Solver::clone(&self.solver)
    }
}

impl fmt::Debug for SolvedRecipe {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.recipe.fmt(out)
    }
}

impl PartialEq for SolvedRecipe {
    fn eq(&self, other: &Self) -> bool {
        self.recipe == other.recipe
    }
}

impl Eq for SolvedRecipe {}
