//! The dealer draws a recipe, solves it, and keeps it or throws it away.

use std::collections::BTreeSet;

use rand::rngs::ChaCha12Rng;
use rand::{Rng, SeedableRng};

use crate::common::random::pick;
use crate::programs::puzzles::rules::grading::grade::Grade;
use crate::programs::puzzles::rules::model::host::Host;
use crate::programs::puzzles::rules::model::unit::Unit;
use crate::programs::puzzles::rules::recipe::{Recipe, SolvedRecipe};
use crate::programs::puzzles::rules::solving::solver::Solver;

pub const MOST_DEALT_GUESSES: u8 = 10;
/// A puzzle this near to the wanted grade is kept at once.
const NEAR_ENOUGH: u8 = 3;
/// A draw is thrown away if it takes more positions than this, so that none holds up a frame.
const POSITIONS_A_DRAW: u64 = 100_000;
/// After this many positions, the dealer gives the nearest puzzle that it has found.
const POSITIONS_A_DEAL: u64 = 1_500_000;
/// What making up and reading a recipe is counted as.
const POSITIONS_TO_DRAW: u64 = 500;

#[derive(Debug, Clone)]
pub struct Deal {
    pub solved: SolvedRecipe,
    pub grade: Grade,
}

/// One deal in progress. It works a draw at a time, so that a game can spread it over frames.
pub struct Dealer {
    host: &'static Host,
    wanted: Grade,
    rng: ChaCha12Rng,
    positions_seen: u64,
    /// A host with few puzzles draws each many times.
    drawn: BTreeSet<String>,
    nearest: Option<Deal>,
}

impl Dealer {
    pub fn new(host: &'static Host, wanted: Grade, rng: &mut impl Rng) -> Self {
        let rng = ChaCha12Rng::from_rng(rng);
        Self { host, wanted, rng, positions_seen: 0, drawn: BTreeSet::new(), nearest: None }
    }

    /// Whether the puzzle is found, or the dealer has looked for long enough.
    pub fn is_done(&self) -> bool {
        let is_found = self
            .nearest
            .as_ref()
            .is_some_and(|deal| distance(self.wanted, deal.grade) <= NEAR_ENOUGH);
        is_found || self.positions_seen >= POSITIONS_A_DEAL
    }

    /// The work done so far, which a caller can ration between frames.
    pub fn positions_seen(&self) -> u64 {
        self.positions_seen
    }

    /// Makes one draw. A recipe that is not `is_allowed`, such as one just played, is passed over.
    pub fn draw(&mut self, is_allowed: impl Fn(&Recipe) -> bool) {
        self.positions_seen += POSITIONS_TO_DRAW;
        let text = (self.host.dealing.draw)(self.wanted.get(), &mut self.rng);
        if !self.drawn.insert(text.clone()) {
            return;
        }
        let Some(recipe) = Recipe::of_host(self.host, &text).ok().filter(is_allowed) else {
            return;
        };
        let mut solver = Solver::new(recipe.puzzle());
        let grade = solver.within(POSITIONS_A_DRAW, grade_if_short).flatten();
        self.positions_seen += solver.positions_seen();
        let to_beat =
            self.nearest.as_ref().map_or(u8::MAX, |deal| distance(self.wanted, deal.grade));
        if let Some(grade) = grade
            && distance(self.wanted, grade) < to_beat
        {
            self.nearest = Some(Deal { solved: recipe.solved_by(solver), grade });
        }
    }

    /// Draws until it is done. `None` only if no recipe that it drew was allowed.
    pub fn finish(mut self, is_allowed: impl Fn(&Recipe) -> bool) -> Option<Deal> {
        while !self.is_done() {
            self.draw(&is_allowed);
        }
        self.nearest
    }
}

/// How far `grade` is from `wanted`. A puzzle that a simple rule may win is far from any grade that
/// promises otherwise.
pub fn distance(wanted: Grade, grade: Grade) -> u8 {
    let is_too_simple = wanted >= Grade::NEEDS_THOUGHT && grade < Grade::NEEDS_THOUGHT;
    grade.get().abs_diff(wanted.get()) + if is_too_simple { 100 } else { 0 }
}

fn grade_if_short(solver: &mut Solver) -> Option<Grade> {
    let most = match solver.puzzle().unit() {
        Unit::Guesses => MOST_DEALT_GUESSES,
        Unit::Coins => 3 * MOST_DEALT_GUESSES,
    };
    solver.cost_needed_up_to(solver.puzzle().start(), most)?;
    Some(Grade::of(solver))
}

/// Picks among the hosts that have puzzles near `grade`, or else the nearest. `None` if there is no
/// host.
pub fn pick_host(
    hosts: &[&'static Host],
    grade: Grade,
    rng: &mut impl Rng,
) -> Option<&'static Host> {
    let gap = |host: &Host| {
        let grades = &host.dealing.grades;
        grade.get().abs_diff(grade.get().clamp(*grades.start(), *grades.end()))
    };
    let least = hosts.iter().map(|host| gap(host)).min()?;
    let nearest = hosts.iter().filter(|host| gap(host) == least);
    let tickets: Vec<_> =
        nearest.flat_map(|&host| std::iter::repeat_n(host, host.dealing.weight.into())).collect();
    Some(*pick(rng, &tickets))
}
