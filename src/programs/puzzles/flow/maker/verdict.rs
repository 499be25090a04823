//! What the solver says of a draft.

use crate::common::words::t;
use crate::programs::puzzles::editors::editor::{Advice, Place, Workbench};
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{
    Grade, Host, Level, MOST_GUESSES, Recipe, Solver, Unplayable,
};
use crate::shell::dialog::Tone;

/// The positions that the first frame may spend on a grade. Each later frame has twice as many.
const FIRST_RATION: u64 = 50_000;
/// The meter of hardness has this many bars.
pub const BARS: u8 = 5;
const GRADES_A_BAR: u8 = Grade::HARDEST.get() / BARS;

#[derive(Clone)]
pub enum Verdict {
    /// Surprise me is looking for a puzzle.
    Dealing,
    Unfinished(Advice),
    Unplayable(Unplayable, Advice),
    Playable(Playable),
}

#[derive(Clone)]
pub struct Playable {
    pub level: Level,
    target: String,
    /// `None` while it is being worked out.
    pub hardness: Option<Hardness>,
}

#[derive(Clone, Copy)]
pub struct Hardness {
    /// How many first moves keep the target.
    first_moves: usize,
    /// From 1 to [`BARS`].
    pub bars: u8,
}

impl Hardness {
    pub fn name(self) -> String {
        name_of_bars(self.bars)
    }
}

pub fn name_of_bars(bars: u8) -> String {
    t!("maker-hardness", bars)
}

/// The grade in the middle of those that light so many bars.
pub fn grade_of_bars(bars: u8) -> u8 {
    bars * GRADES_A_BAR - GRADES_A_BAR / 2
}

/// Works out a [`Hardness`] over as many frames as it needs.
pub struct Grader {
    solver: Solver,
    ration: u64,
}

impl Grader {
    pub fn new(level: &Level) -> Self {
        Self { solver: level.solver(), ration: FIRST_RATION }
    }

    /// The target in words. It costs nothing once the work is done.
    pub fn target(&mut self) -> String {
        let target = self.solver.cost_needed(self.solver.puzzle().start());
        t!("puzzle-target", amount = phrases::amount(self.solver.puzzle().unit(), target.into()))
    }

    pub fn work(&mut self) -> Option<Hardness> {
        let ration = self.ration;
        self.ration = ration.saturating_mul(2);
        self.solver.within(ration, |solver| {
            let grade = Grade::of(solver).get();
            let first_moves = solver.best_steps(solver.puzzle().start()).len();
            Hardness { first_moves, bars: grade.div_ceil(GRADES_A_BAR) }
        })
    }
}

impl Verdict {
    pub fn on(host: &'static Host, draft: &str, workbench: &Workbench) -> Self {
        let recipe = match (&workbench.flaw, Recipe::of_host(host, draft)) {
            (Some(flaw), _) => return Self::Unfinished(flaw.clone()),
            (None, Err(_)) => return Self::Unfinished(workbench.if_too_hard.clone()),
            (None, Ok(recipe)) => recipe,
        };
        match recipe.check() {
            Ok(solved) => {
                let unit = solved.recipe().puzzle().unit();
                let amount = phrases::amount(unit, solved.target().into());
                let target = t!("puzzle-target", amount);
                Self::Playable(Playable { level: solved.into(), target, hardness: None })
            }
            Err(why) => Self::Unplayable(why, workbench.if_too_hard.clone()),
        }
    }

    pub fn playable(&self) -> Option<&Playable> {
        if let Self::Playable(playable) = self { Some(playable) } else { None }
    }

    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Dealing | Self::Playable(Playable { hardness: None, .. }))
    }

    pub fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Unfinished(advice) | Self::Unplayable(_, advice) => Some(advice),
            Self::Dealing | Self::Playable(_) => None,
        }
    }

    pub fn points_at(&self, place: Place) -> bool {
        self.advice().is_some_and(|advice| advice.places.contains(&place))
    }

    pub fn headline(&self) -> String {
        match self {
            Self::Dealing => t!("maker-thinking"),
            Self::Unfinished(_) => t!("maker-unfinished"),
            Self::Unplayable(Unplayable::NoSolution, _) => t!("maker-no-solution"),
            Self::Unplayable(Unplayable::TooLong, _) => t!("maker-too-long", most = MOST_GUESSES),
            Self::Unplayable(Unplayable::TooBigToCheck, _) => t!("maker-too-big"),
            Self::Playable(_) => t!("maker-solvable"),
        }
    }

    pub fn tone(&self) -> Tone {
        match self {
            Self::Dealing => Tone::Plain,
            Self::Unfinished(_) | Self::Unplayable(..) => Tone::Bad,
            Self::Playable(_) => Tone::Good,
        }
    }

    /// The advice, or else the target and how many first moves keep it.
    pub fn details(&self) -> Vec<String> {
        let Some(Playable { target, hardness, .. }) = self.playable() else {
            return self.advice().map(|advice| advice.words.clone()).into_iter().collect();
        };
        let first_moves = hardness.map(|it| t!("maker-first-moves", count = it.first_moves));
        vec![target.clone(), first_moves.unwrap_or_else(|| t!("maker-thinking"))]
    }

    pub fn in_words(&self) -> Vec<String> {
        let hardness = self.playable().and_then(|playable| playable.hardness);
        let hardness = hardness.map(|it| format!("{} {}", t!("maker-how-hard"), it.name()));
        [self.headline()].into_iter().chain(self.details()).chain(hardness).collect()
    }
}
