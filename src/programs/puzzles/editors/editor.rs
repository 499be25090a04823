//! What an editor gives the maker. A draft is a text like a recipe, which may break a recipe's
//! rules. Each control holds the draft that pressing it leads to, so the flow needs to know no host.

use std::ops::RangeInclusive;

use crate::common::words::t;
use crate::programs::puzzles::hosts::burrow::{Cell, Pair, Way};
use crate::programs::puzzles::rules::{Board, Host};

/// A counter with more values than this also moves by tens.
const MOST_WITHOUT_TENS: usize = 20;

pub struct Editor {
    pub host: &'static Host,
    pub first_draft: &'static str,
    /// Takes any draft that a control holds, and any recipe of the host. `None` for other text.
    pub open: fn(&str) -> Option<Workbench>,
    /// The recipe that is nearest to a puzzle with a shifted range, if the host ever deals one.
    pub nearest_recipe: Option<fn(Board) -> String>,
}

/// A draft, laid out to be changed.
pub struct Workbench {
    pub parts: Vec<Part>,
    /// How to change it, in a sentence or two.
    pub instructions: String,
    /// Why the draft is no recipe yet.
    pub flaw: Option<Advice>,
    /// What to change if the solver finds no way, or none that is short enough.
    pub if_too_hard: Advice,
}

/// What is wrong, and where.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    pub words: String,
    pub places: Vec<Place>,
}

impl Advice {
    pub fn at(places: impl IntoIterator<Item = Place>, words: String) -> Self {
        Self { words, places: places.into_iter().collect() }
    }
}

/// Names a piece of a workbench, and stays the same from one draft to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    Counter(&'static str),
    Number(u8),
    Card(usize),
    Hole(Cell),
    Tunnel(Pair),
    Row(usize),
    NewRow,
}

pub struct Control {
    /// What a screen reader calls it.
    pub name: String,
    /// The draft after a press. `None` at a limit.
    pub next: Option<String>,
}

impl Control {
    pub fn new(name: String, next: impl ToString) -> Self {
        Self { name, next: Some(next.to_string()) }
    }
}

pub enum Part {
    Counter(Counter),
    /// The numbers from 1 to this, to be looked at.
    Range(u8),
    /// So many balloons, to be looked at.
    Balloons(u8),
    /// The numbers from 1. Each is on unless it is knocked out.
    Numbers(Vec<Switch>),
    Cards(Vec<Switch>),
    Prices(Vec<Counter>),
    Burrow(Vec<Plot>, Vec<Passage>),
    /// The given rows, and the control that adds one.
    Rows(Vec<Row>, Control),
}

pub struct Counter {
    pub place: Place,
    pub label: String,
    pub value: u8,
    /// Each control with what it adds, from the lowest.
    pub steps: Vec<(i8, Control)>,
}

impl Counter {
    /// `draft_with` gives the draft in which the counter has another value.
    pub fn new<D: ToString>(
        place: Place,
        label: String,
        value: u8,
        range: RangeInclusive<u8>,
        draft_with: impl Fn(u8) -> D,
    ) -> Self {
        let steps: &[i8] =
            if range.len() > MOST_WITHOUT_TENS { &[-10, -1, 1, 10] } else { &[-1, 1] };
        let control = |&step: &i8| {
            let moved = value.saturating_add_signed(step).clamp(*range.start(), *range.end());
            let amount = step.unsigned_abs();
            let name = match step {
                ..0 => t!("maker-less", label = label.as_str(), amount),
                _ => t!("maker-more", label = label.as_str(), amount),
            };
            let next = (moved != value).then(|| draft_with(moved).to_string());
            (step, Control { name, next })
        };
        let steps = steps.iter().map(control).collect();
        Self { place, label, value, steps }
    }

    pub fn in_words(&self) -> String {
        t!("labelled", name = self.label.as_str(), value = self.value)
    }
}

pub struct Switch {
    pub place: Place,
    pub is_on: bool,
    pub control: Control,
}

/// A cell of the burrow's grid.
pub struct Plot {
    pub cell: Cell,
    /// The number of the hole that is dug there.
    pub hole: Option<usize>,
    pub control: Control,
}

/// The ground between two holes.
pub struct Passage {
    pub pair: Pair,
    pub tunnel: Option<Way>,
    pub control: Control,
}

/// A code and its answer.
pub struct Row {
    pub digits: Vec<(u8, Control)>,
    /// How many are in place, and how many out of place, each with its label.
    pub counts: [(String, Control); 2],
    pub remove: Control,
}
