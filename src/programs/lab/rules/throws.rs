//! Counts the throws of a die, or of many, and judges them.

use super::fairness::{Fairness, SUSPECT, Verdict, holm};
use super::order::{Order, Pattern, Repeats};
use super::reading::Sink;
use crate::common::random::Bounds;

pub const MOST_FACES: usize = 1000;

#[derive(Debug, Clone, PartialEq)]
struct Die {
    counts: Vec<u64>,
    /// A tally has none.
    order: Option<Order>,
}

impl Die {
    fn new(faces: usize) -> Self {
        Self { counts: vec![0; faces], order: Some(Order::new(faces)) }
    }

    /// With no count, it is one throw that follows the last.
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
    pub groups: Vec<Judged>,
}

impl Throws {
    /// There are none for more than [`MOST_FACES`].
    pub fn new(bounds: Bounds) -> Option<Self> {
        let faces = usize::try_from(bounds.width()).ok().filter(|faces| *faces <= MOST_FACES)?;
        Some(Self { bounds, whole: Die::new(faces), groups: Vec::new() })
    }

    fn add(&mut self, group: Option<usize>, face: i128, count: Option<u64>) {
        let faces = self.whole.counts.len();
        let place = usize::try_from(face.saturating_sub(self.bounds.low().into()));
        let Some(place) = place.ok().filter(|place| *place < faces) else { return };
        self.whole.add(place, count);
        if let Some(group) = group {
            self.make_room(group + 1);
            self.groups[group].add(place, count);
        }
    }

    fn make_room(&mut self, groups: usize) {
        let faces = self.whole.counts.len();
        self.groups.resize_with(groups.max(self.groups.len()), || Die::new(faces));
    }

    /// `groups` is how many there are, with any that had no throws.
    pub fn judge(mut self, groups: usize) -> Judgement {
        self.make_room(groups);
        let is_rare = |chance: Option<f64>| chance.is_some_and(|chance| chance < SUSPECT);
        let (patterns, chances): (Vec<_>, Vec<_>) =
            self.groups.iter().map(|die| die.pattern().unzip()).unzip();
        let patterns = patterns
            .into_iter()
            .zip(holm(&chances))
            .map(|(pattern, chance)| pattern.filter(|_| is_rare(chance)));
        let each = Fairness::of_each(self.groups.iter().map(|die| &die.counts[..]));
        let (pattern, chance) = self.pattern_of_whole().unzip();
        Judgement {
            bounds: self.bounds,
            whole: Judged {
                fairness: Fairness::of(&self.whole.counts),
                pattern: pattern.filter(|_| is_rare(chance)),
            },
            groups: each
                .into_iter()
                .zip(patterns)
                .map(|(fairness, pattern)| Judged { fairness, pattern })
                .collect(),
        }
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
    fn add_throw(&mut self, group: Option<usize>, face: i128) {
        self.add(group, face, None);
    }

    fn add_count(&mut self, group: Option<usize>, face: i128, count: u64) {
        self.add(group, face, Some(count));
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
