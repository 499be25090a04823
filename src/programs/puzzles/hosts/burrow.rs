//! Fox's map: holes on a grid of `abcd` over `efgh` over `ijkl`, and the tunnels between them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use rand::Rng;

use crate::common::random::pick;
use crate::programs::puzzles::rules::dealing::sizes::{draw_in, one_time_in};
use crate::programs::puzzles::rules::recipe_text::{read_list, write_list};
use crate::programs::puzzles::rules::{Fault, RecipeError};

pub const COLUMNS: u8 = 4;
pub const ROWS: u8 = 3;

/// A place on the grid, counted from 0 in reading order. It displays as its letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS * ROWS).map(Self)
    }

    pub fn column(self) -> u8 {
        self.0 % COLUMNS
    }

    pub fn row(self) -> u8 {
        self.0 / COLUMNS
    }

    fn named(letter: u8) -> Option<Self> {
        Self::all().find(|cell| b'a' + cell.0 == letter)
    }

    fn touches(self, other: Self) -> bool {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row()) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        char::from(b'a' + self.0).fmt(out)
    }
}

/// Two cells that share a side, the earlier first.
pub type Pair = (Cell, Cell);

/// Every place for a tunnel, in the order of a recipe.
pub fn pairs() -> impl Iterator<Item = Pair> {
    let all = Cell::all().flat_map(|first| Cell::all().map(move |second| (first, second)));
    all.filter(|&(first, second)| first < second && first.touches(second))
}

/// Which way a tunnel runs between the cells of its [`Pair`]. The numbers are a released format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Both = 1,
    Forward = 2,
    Backward = 3,
}

const WAYS: [Way; 3] = [Way::Both, Way::Forward, Way::Backward];

/// A hole is a cell that some tunnel meets. It displays as its part of a recipe.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Burrow {
    pub tunnels: BTreeMap<Pair, Way>,
}

impl Burrow {
    pub fn parse(text: &str) -> Result<Self, RecipeError> {
        let mut burrow = Self::default();
        for item in read_list(text, 1..=pairs().count())? {
            let (pair, way) = parse_tunnel(item).map_err(|fault| fault.at(item))?;
            if burrow.tunnels.insert(pair, way).is_some() {
                return Err(Fault::Repeated.at(item));
            }
        }
        burrow.flaw().map_or(Ok(burrow), |(hole, fault)| Err(fault.at(hole)))
    }

    /// A hole that is cut off from the first, or that has no way out.
    pub fn flaw(&self) -> Option<(Cell, Fault)> {
        let holes = self.holes();
        let mut joined = BTreeSet::from([*holes.first()?]);
        for _ in &holes {
            for (first, second) in self.tunnels.keys() {
                if joined.contains(first) || joined.contains(second) {
                    joined.extend([*first, *second]);
                }
            }
        }
        let cut_off = holes.iter().find(|hole| !joined.contains(hole));
        let trap = holes.iter().find(|&&hole| self.runs().all(|(from, _)| from != hole));
        let cut_off = cut_off.map(|&hole| (hole, Fault::CutOff));
        cut_off.or(trap.map(|&hole| (hole, Fault::NoWayOut)))
    }

    /// The holes in reading order, which gives them their numbers from 1.
    pub fn holes(&self) -> Vec<Cell> {
        let ends: BTreeSet<_> =
            self.tunnels.keys().flat_map(|&pair| <[Cell; 2]>::from(pair)).collect();
        ends.into_iter().collect()
    }

    /// Each move that the fox can make, from one hole to another.
    pub fn runs(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.tunnels.iter().flat_map(|(&(first, second), &way)| {
            let forward = (way != Way::Backward).then_some((first, second));
            let backward = (way != Way::Forward).then_some((second, first));
            forward.into_iter().chain(backward)
        })
    }

    /// Two bits for each of the [`pairs`], the first lowest: 0 for no tunnel, or else its [`Way`].
    pub fn to_number(&self) -> u64 {
        let way = |pair| self.tunnels.get(&pair).map_or(0, |&way| way as u64);
        (0..).zip(pairs()).map(|(place, pair)| way(pair) << (2 * place)).sum()
    }

    pub fn from_number(number: u64) -> Self {
        let tunnel = |(place, pair): (u32, Pair)| {
            let way = WAYS.into_iter().find(|&way| way as u64 == number >> (2 * place) & 3)?;
            Some((pair, way))
        };
        Self { tunnels: (0..).zip(pairs()).filter_map(tunnel).collect() }
    }

    /// The same for any slide, mirror or turn of the burrow.
    pub fn canonical_form(&self) -> Vec<u64> {
        let turns = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().flat_map(|(across, down)| {
            [false, true].map(|is_transposed| {
                self.runs_from_corner(|cell| {
                    let x = across * i64::from(cell.column());
                    let y = down * i64::from(cell.row());
                    if is_transposed { (y, x) } else { (x, y) }
                })
            })
        });
        turns.min().unwrap_or_default()
    }

    /// Each run as a number, once the holes have been moved to `place` and slid into a corner.
    fn runs_from_corner(&self, place: impl Fn(Cell) -> (i64, i64)) -> Vec<u64> {
        let places: Vec<_> = self.holes().into_iter().map(&place).collect();
        let left = places.iter().map(|&(x, _)| x).min().unwrap_or(0);
        let top = places.iter().map(|&(_, y)| y).min().unwrap_or(0);
        let number = |cell| {
            let (x, y) = place(cell);
            ((y - top) * 4 + x - left) as u64
        };
        let mut runs: Vec<_> =
            self.runs().map(|(from, to)| number(from) * 16 + number(to)).collect();
        runs.sort();
        runs
    }

    /// Digs a tree of `holes`, adds a few loops, and makes some tunnels one-way.
    pub fn draw(rng: &mut impl Rng, holes: u8) -> Self {
        let all: Vec<_> = pairs().collect();
        let mut burrow = Self::default();
        let mut dug = BTreeSet::from([pick(rng, &all).0]);
        let mut dig = |rng: &mut _, pair: Pair, is_one_way: bool| {
            let way = if is_one_way { *pick(rng, &WAYS[1..]) } else { Way::Both };
            burrow.tunnels.entry(pair).or_insert(way);
        };
        let rarity = draw_in(rng, 2..=6);
        while dug.len() < holes.into() {
            let &(first, second) = pick(rng, &all);
            if dug.contains(&first) != dug.contains(&second) {
                let is_one_way = one_time_in(rng, rarity);
                dig(rng, (first, second), is_one_way);
                dug.extend([first, second]);
            }
        }
        for &(first, second) in &all {
            if dug.contains(&first) && dug.contains(&second) && one_time_in(rng, 2) {
                dig(rng, (first, second), true);
            }
        }
        burrow.open_traps();
        burrow
    }

    /// Makes a tunnel two-way for each hole that has no way out.
    fn open_traps(&mut self) {
        for hole in self.holes() {
            if self.runs().all(|(from, _)| from != hole) {
                let mut tunnels = self.tunnels.iter_mut();
                let its = tunnels.find(|((first, second), _)| *first == hole || *second == hole);
                *its.expect("a hole has a tunnel").1 = Way::Both;
            }
        }
    }
}

pub fn parse_tunnel(text: &str) -> Result<(Pair, Way), Fault> {
    let (from, to, is_one_way) = match *text.as_bytes() {
        [from, to] => (from, to, false),
        [from, b'2', to] => (from, to, true),
        _ => return Err(Fault::NotATunnel),
    };
    let (from, to) = Cell::named(from).zip(Cell::named(to)).ok_or(Fault::NotATunnel)?;
    if !from.touches(to) {
        return Err(Fault::NotNeighbours);
    }
    let way = match (is_one_way, from < to) {
        (false, _) => Way::Both,
        (true, true) => Way::Forward,
        (true, false) => Way::Backward,
    };
    Ok(((from.min(to), from.max(to)), way))
}

impl fmt::Display for Burrow {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&write_list(self.tunnels.iter().map(|((first, second), way)| match way {
            Way::Both => format!("{first}{second}"),
            Way::Forward => format!("{first}2{second}"),
            Way::Backward => format!("{second}2{first}"),
        })))
    }
}
