//! Counts the throws of a die, or of many, and judges them.

use super::fairness::{Fairness, SUSPECT, THROWS_A_FACE, Verdict, holm};
use super::order::{Order, Pattern, Repeats};
use super::sums::Model;
use crate::common::random::Bounds;
use crate::programs::lab::rules::chi_square::Cell;
use crate::programs::lab::rules::reading::{Group, Owner, ReadSummary, Sink};

pub const MOST_FACES: usize = 1000;
/// A file may have millions of rows, so only this many of the most uneven are remembered.
const MOST_ROWS_KEPT: usize = 100;

#[derive(Debug, Clone, PartialEq)]
struct Die {
    counts: Vec<u64>,
    /// `None` for a tally, which does not record the order of the throws.
    order: Option<Order>,
}

impl Die {
    fn new(faces: usize) -> Self {
        Self { counts: vec![0; faces], order: Some(Order::new(faces)) }
    }

    /// Adds `count` throws in no known order or, for `None`, the next single throw.
    fn add(&mut self, face: usize, count: Option<u64>) {
        self.counts[face] = self.counts[face].saturating_add(count.unwrap_or(1));
        match (count, &mut self.order) {
            (None, Some(order)) => order.add(face),
            _ => self.order = None,
        }
    }

    fn pattern(&self) -> Option<(Pattern, f64)> {
        self.order.as_ref()?.pattern(&self.counts)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Throws {
    bounds: Bounds,
    whole: Die,
    groups: Vec<Die>,
    /// The counts of each part, and of the row that is being read.
    parts: Vec<Vec<u64>>,
    row: Vec<u64>,
    /// The most uneven rows, the worst first.
    rows: Vec<KeptRow>,
    rows_judged: usize,
}

#[derive(Debug, Clone, PartialEq)]
struct KeptRow {
    name: Group,
    counts: Vec<u64>,
    chi_square: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Judged {
    pub fairness: Fairness,
    /// What is not random in the order, if anything.
    pub pattern: Option<Pattern>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    pub bounds: Bounds,
    pub whole: Judged,
    /// The summary's groups, and then any other row or column that stands out.
    pub groups: Vec<Judged>,
    pub names: Vec<Group>,
    /// How many groups, rows and columns were compared to find those that stand out.
    pub compared: usize,
}

impl Throws {
    /// `None` if the die has more faces than [`MOST_FACES`].
    pub fn new(bounds: Bounds) -> Option<Self> {
        let faces = usize::try_from(bounds.width()).ok().filter(|faces| *faces <= MOST_FACES)?;
        Some(Self {
            bounds,
            whole: Die::new(faces),
            groups: Vec::new(),
            parts: Vec::new(),
            row: vec![0; faces],
            rows: Vec::new(),
            rows_judged: 0,
        })
    }

    fn add(&mut self, owner: Owner, face: i128, count: Option<u64>) {
        let faces = self.whole.counts.len();
        let place = face.saturating_sub(self.bounds.low().into());
        if place < 0 || place >= faces as i128 {
            return;
        }
        let place = place as usize;
        self.whole.add(place, count);
        if let Some(group) = owner.group {
            self.make_room(group + 1);
            self.groups[group].add(place, count);
        }
        if let Some(part) = owner.part {
            if part >= self.parts.len() {
                self.parts.resize(part + 1, vec![0; faces]);
            }
            let seen = &mut self.parts[part][place];
            *seen = seen.saturating_add(count.unwrap_or(1));
        }
        if owner.is_in_row {
            self.row[place] += count.unwrap_or(1);
        }
    }

    fn make_room(&mut self, groups: usize) {
        if groups > self.groups.len() {
            self.groups.resize(groups, Die::new(self.whole.counts.len()));
        }
    }

    /// The groups, the parts and the rows are one family for Holm's correction.
    pub fn judge(mut self, summary: &ReadSummary) -> Judgement {
        self.make_room(summary.groups.len());
        if summary.has_sorted_rows {
            self.groups.iter_mut().chain([&mut self.whole]).for_each(|die| die.order = None);
        }
        let model = Model::likeliest(&self.whole.counts, self.bounds);
        let whole = Fairness::of(&self.whole.counts, &model);
        let parts = summary.parts.iter().zip(&self.parts);
        let others = parts.chain(self.rows.iter().map(|row| (&row.name, &row.counts)));
        let is_new = |counts: &Vec<u64>| {
            *counts != whole.counts && self.groups.iter().all(|die| die.counts != *counts)
        };
        let others = others.filter(|(_, counts)| is_new(counts));
        let groups = summary.groups.iter().zip(self.groups.iter().map(|die| &die.counts));
        let (names, each): (Vec<_>, Vec<_>) = groups
            .chain(others)
            .map(|(name, counts)| (name.clone(), Fairness::of(counts, &model)))
            .unzip();
        let each = Fairness::of_each(each, self.rows_judged - self.rows.len());
        let family = each.first().map_or(0, |die| die.dice);
        let mut patterns = self.patterns_of_groups().into_iter();
        let is_told = |(at, (_, die)): &(usize, (Group, Fairness))| {
            *at < self.groups.len() || die.verdict >= Verdict::Suspect
        };
        let (names, groups): (Vec<_>, Vec<_>) =
            (names.into_iter().zip(each).enumerate().filter(is_told))
                .map(|(_, (name, fairness))| {
                    (name, Judged { fairness, pattern: patterns.next().flatten() })
                })
                .unzip();
        let with_verdict = groups.iter().filter(|die| die.fairness.chance.is_some()).count();
        let compared = if groups.len() > self.groups.len() { family } else { with_verdict };
        let pattern = self.pattern_of_whole().filter(|(_, chance)| *chance < SUSPECT);
        let whole = Judged { fairness: whole, pattern: pattern.map(|(pattern, _)| pattern) };
        Judgement { bounds: self.bounds, whole, groups, names, compared }
    }

    fn patterns_of_groups(&self) -> Vec<Option<Pattern>> {
        let (patterns, chances): (Vec<_>, Vec<_>) =
            self.groups.iter().map(|die| die.pattern().unzip()).unzip();
        let if_rare = |(pattern, chance): (Option<Pattern>, Option<f64>)| {
            if chance? < SUSPECT { pattern } else { None }
        };
        patterns.into_iter().zip(holm(&chances, 0)).map(if_rare).collect()
    }

    /// Only throws of the same die follow each other.
    fn pattern_of_whole(&self) -> Option<(Pattern, f64)> {
        if self.groups.is_empty() {
            return self.whole.pattern();
        }
        let each =
            self.groups.iter().filter_map(|die| Some(die.order.as_ref()?.repeats(&die.counts)));
        each.fold(Repeats::default(), Repeats::plus).pattern()
    }
}

impl Sink for Throws {
    fn add_throw(&mut self, owner: Owner, face: i128) {
        self.add(owner, face, None);
    }

    fn add_count(&mut self, owner: Owner, face: i128, count: u64) {
        self.add(owner, face, Some(count));
    }

    fn end_row(&mut self, line: u64, name: &[u8]) {
        let expected = self.row.iter().sum::<u64>() as f64 / self.row.len() as f64;
        if expected >= THROWS_A_FACE as f64 {
            self.rows_judged += 1;
            let chi_square =
                self.row.iter().map(|&seen| Cell { seen, expected }.chi_square_term()).sum();
            let rank = self.rows.partition_point(|row| row.chi_square >= chi_square);
            if rank < MOST_ROWS_KEPT {
                let name = Group::Line(String::from_utf8_lossy(name).into(), line);
                self.rows.insert(rank, KeptRow { name, counts: self.row.clone(), chi_square });
                self.rows.truncate(MOST_ROWS_KEPT);
            }
        }
        self.row.fill(0);
    }
}

/// A range that is too wide for a die has no throws to count.
impl Sink for Option<Throws> {
    fn add_throw(&mut self, owner: Owner, face: i128) {
        self.iter_mut().for_each(|throws| throws.add_throw(owner, face));
    }

    fn add_count(&mut self, owner: Owner, face: i128, count: u64) {
        self.iter_mut().for_each(|throws| throws.add_count(owner, face, count));
    }

    fn end_row(&mut self, line: u64, name: &[u8]) {
        self.iter_mut().for_each(|throws| throws.end_row(line, name));
    }
}

impl Judgement {
    /// The groups' places, from the worst to the best.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.groups.len()).collect();
        // Every group has the same faces, and a chance can be too small for a float.
        let chi_square = |at: &usize| self.groups[*at].fairness.chi_square.unwrap_or(-1.0);
        places.sort_by(|one, other| chi_square(other).total_cmp(&chi_square(one)));
        places
    }

    /// The group to speak of first, unless that is the whole.
    pub fn worst_group(&self) -> Option<usize> {
        let least = self.whole.fairness.verdict.max(Verdict::Suspect);
        self.ranking().first().copied().filter(|at| self.groups[*at].fairness.verdict >= least)
    }

    pub fn part(&self, group: Option<usize>) -> &Judged {
        group.map_or(&self.whole, |group| &self.groups[group])
    }

    pub fn worst_verdict(&self) -> Verdict {
        self.part(self.worst_group()).fairness.verdict
    }
}
