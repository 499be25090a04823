//! Digs Fox's holes and tunnels. In a draft, a letter by itself is a hole with no tunnel.

use std::collections::BTreeSet;
use std::fmt;

use super::editor::{Advice, Control, Editor, Part, Passage, Place, Plot, Workbench};
use crate::common::words::t;
use crate::programs::puzzles::hosts::burrow::{Burrow, Cell, Pair, Way, pairs, parse_tunnel};
use crate::programs::puzzles::hosts::fox::HOST;
use crate::programs::puzzles::rules::Fault;
use crate::programs::puzzles::rules::recipe_text::write_list;

pub const EDITOR: Editor = Editor {
    host: &HOST,
    first_draft: "ef-fg",
    open: |draft| Draft::read(draft).map(|draft| draft.workbench()),
    nearest_recipe: None,
};

#[derive(Clone, Default)]
struct Draft {
    holes: BTreeSet<Cell>,
    burrow: Burrow,
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tunnels = (!self.burrow.tunnels.is_empty()).then(|| self.burrow.to_string());
        let lone_holes = self.lone_holes().map(|hole| hole.to_string());
        out.write_str(&write_list(tunnels.into_iter().chain(lone_holes)))
    }
}

fn meets((first, second): Pair, hole: Cell) -> bool {
    first == hole || second == hole
}

impl Draft {
    fn read(text: &str) -> Option<Self> {
        let mut draft = Self::default();
        for item in text.split_terminator('-') {
            if let Some(hole) = Cell::all().find(|cell| cell.to_string() == item) {
                draft.holes.insert(hole);
            } else {
                let (pair, way) = parse_tunnel(item).ok()?;
                draft.burrow.tunnels.insert(pair, way);
            }
        }
        draft.holes.extend(draft.burrow.holes());
        Some(draft)
    }

    fn lone_holes(&self) -> impl Iterator<Item = Cell> {
        let joined = self.burrow.holes();
        self.holes.iter().copied().filter(move |hole| !joined.contains(hole))
    }

    fn number_of(&self, hole: Cell) -> usize {
        self.holes.range(..=hole).count()
    }

    /// Every place between two holes.
    fn gaps(&self) -> impl Iterator<Item = Pair> {
        pairs().filter(|(first, second)| self.holes.contains(first) && self.holes.contains(second))
    }

    fn plot(&self, cell: Cell) -> Plot {
        let mut next = self.clone();
        let hole = self.holes.contains(&cell).then(|| self.number_of(cell));
        let row = cell.row() + 1;
        let column = cell.column() + 1;
        let name = match hole {
            Some(hole) => {
                next.holes.remove(&cell);
                next.burrow.tunnels.retain(|&pair, _| !meets(pair, cell));
                t!("maker-fill-in", hole, row, column)
            }
            None => {
                next.holes.insert(cell);
                t!("maker-dig", row, column)
            }
        };
        Plot { cell, hole, control: Control::new(name, next) }
    }

    /// A press digs the tunnel, then makes it run one way, then the other, and then fills it in.
    fn passage(&self, pair: Pair) -> Passage {
        let tunnel = self.burrow.tunnels.get(&pair).copied();
        let first = self.number_of(pair.0);
        let second = self.number_of(pair.1);
        let (name, next_way) = match tunnel {
            None => (t!("maker-no-tunnel", first, second), Some(Way::Both)),
            Some(Way::Both) => (t!("maker-tunnel", first, second), Some(Way::Forward)),
            Some(Way::Forward) => {
                (t!("maker-one-way", from = first, to = second), Some(Way::Backward))
            }
            Some(Way::Backward) => (t!("maker-one-way", from = second, to = first), None),
        };
        let mut next = self.clone();
        next.burrow.tunnels.remove(&pair);
        next.burrow.tunnels.extend(next_way.map(|way| (pair, way)));
        Passage { pair, tunnel, control: Control::new(name, next) }
    }

    fn flaw(&self) -> Option<Advice> {
        if self.holes.len() < 2 {
            return Some(Advice::at([], t!("maker-dig-two")));
        }
        let lone = self.lone_holes().next().map(|hole| (hole, Fault::CutOff));
        let (cell, fault) = lone.or_else(|| self.burrow.flaw())?;
        let hole = self.number_of(cell);
        let is_trap = fault == Fault::NoWayOut;
        let needs_press =
            |pair: &Pair| meets(*pair, cell) && self.burrow.tunnels.contains_key(pair) == is_trap;
        let to_press: Vec<_> = self.gaps().filter(needs_press).map(Place::Tunnel).collect();
        let words = match (is_trap, self.lone_holes().next(), to_press.is_empty()) {
            (true, _, _) => t!("maker-no-way-out", hole),
            (false, Some(_), false) => t!("maker-lone-hole", hole),
            (false, Some(_), true) => t!("maker-far-hole", hole),
            (false, None, _) => t!("maker-cut-off", hole),
        };
        Some(Advice::at(to_press.into_iter().chain([Place::Hole(cell)]), words))
    }

    /// The two-way tunnels that are left once every dead end has been taken away.
    fn rings(&self) -> Vec<Pair> {
        let two_way = self.burrow.tunnels.iter().filter(|(_, way)| **way == Way::Both);
        let mut left: Vec<_> = two_way.map(|(&pair, _)| pair).collect();
        for _ in &self.holes {
            let before = left.clone();
            let leads_on = |hole| before.iter().filter(|&&pair| meets(pair, hole)).count() > 1;
            left.retain(|&(first, second)| leads_on(first) && leads_on(second));
        }
        left
    }

    /// Points at a ring, in which the fox is never caught, or else at the busiest forks.
    fn if_too_hard(&self) -> Advice {
        let rings = self.rings();
        let ways_out = |hole| self.burrow.runs().filter(|&(from, _)| from == hole).count();
        let most = self.holes.iter().map(|&hole| ways_out(hole)).max();
        let is_blamed = |hole: &Cell| match rings[..] {
            [] => Some(ways_out(*hole)) == most,
            _ => rings.iter().any(|&pair| meets(pair, *hole)),
        };
        let blamed: Vec<_> = self.holes.iter().copied().filter(is_blamed).collect();
        let numbers: Vec<_> = blamed.iter().map(|&hole| self.number_of(hole).to_string()).collect();
        let holes = numbers.join(", ");
        if rings.is_empty() {
            Advice::at(blamed.into_iter().map(Place::Hole), t!("maker-forks", holes))
        } else {
            Advice::at(rings.into_iter().map(Place::Tunnel), t!("maker-ring", holes))
        }
    }

    fn workbench(&self) -> Workbench {
        let plots = Cell::all().map(|cell| self.plot(cell)).collect();
        let passages = self.gaps().map(|pair| self.passage(pair)).collect();
        Workbench {
            parts: vec![Part::Burrow(plots, passages)],
            instructions: t!("maker-how-fox"),
            flaw: self.flaw(),
            if_too_hard: self.if_too_hard(),
        }
    }
}
