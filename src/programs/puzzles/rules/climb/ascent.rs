//! Where a player stands on the mountain, and how they got there.

use serde::{Deserialize, Serialize};

pub const FIRST_STEP: u8 = 1;
pub const TOP_STEP: u8 = 100;
/// One up and three down, so a player settles where they meet three targets in four.
const CLIMB: u8 = 1;
const SLIP: u8 = 3;
const CLIMB_BEFORE_FIRST_MISS: u8 = 4;
const MOST_EARLIER_STEPS: usize = 500;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ascent {
    step: u8,
    best_step: u8,
    has_missed: bool,
    /// How many puzzles have counted.
    played: u32,
    /// The step that each of the latest puzzles was played at, the latest last.
    earlier_steps: Vec<u8>,
}

/// What one puzzle did to the step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StepChange {
    pub from: u8,
    pub to: u8,
}

impl StepChange {
    pub fn met_target(self) -> bool {
        self.to > self.from || self.to == TOP_STEP
    }
}

impl Default for Ascent {
    fn default() -> Self {
        Self {
            step: FIRST_STEP,
            best_step: FIRST_STEP,
            has_missed: false,
            played: 0,
            earlier_steps: Vec::new(),
        }
    }
}

impl Ascent {
    pub fn step(&self) -> u8 {
        self.step
    }

    pub fn best_step(&self) -> u8 {
        self.best_step
    }

    pub fn played(&self) -> u32 {
        self.played
    }

    /// The step that the next puzzle would lead to.
    pub fn step_after(&self, met_target: bool) -> u8 {
        let step = match (met_target, self.has_missed) {
            (true, true) => self.step + CLIMB,
            (true, false) => self.step + CLIMB_BEFORE_FIRST_MISS,
            (false, _) => self.step.saturating_sub(SLIP),
        };
        step.clamp(FIRST_STEP, TOP_STEP)
    }

    pub fn record(&mut self, met_target: bool) -> StepChange {
        let change = StepChange { from: self.step, to: self.step_after(met_target) };
        self.earlier_steps.push(change.from);
        if self.earlier_steps.len() > MOST_EARLIER_STEPS {
            self.earlier_steps.remove(0);
        }
        self.step = change.to;
        self.best_step = self.best_step.max(change.to);
        self.has_missed |= !met_target;
        self.played = self.played.saturating_add(1);
        change
    }

    /// The steps that are remembered, ending with the present one.
    pub fn steps(&self) -> Vec<u8> {
        [&self.earlier_steps[..], &[self.step]].concat()
    }

    /// What the latest `count` puzzles did, the latest last.
    pub fn latest_changes(&self, count: usize) -> Vec<StepChange> {
        let steps = self.steps();
        let latest = &steps[steps.len().saturating_sub(count + 1)..];
        latest.windows(2).map(|pair| StepChange { from: pair[0], to: pair[1] }).collect()
    }

    /// Whether play could have led here.
    pub fn is_possible(&self) -> bool {
        let reached = FIRST_STEP..=self.best_step;
        self.best_step <= TOP_STEP
            && self.steps().iter().all(|step| reached.contains(step))
            && self.earlier_steps.len() <= MOST_EARLIER_STEPS.min(self.played as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_climbs_four_until_a_miss_and_then_one_up_or_three_down() {
        let mut ascent = Ascent::default();
        let results = [true, true, false, true, false, false, false];
        for met_target in results {
            assert_eq!(ascent.record(met_target).met_target(), met_target);
        }
        assert_eq!(ascent.steps(), [1, 5, 9, 6, 7, 4, 1, 1]);
        assert_eq!(ascent.best_step(), 9);
        assert_eq!(ascent.latest_changes(1), [StepChange { from: 1, to: 1 }]);
    }

    #[test]
    fn a_player_stays_at_the_top_and_old_steps_are_forgotten() {
        let mut ascent = Ascent::default();
        for _ in 0..600 {
            assert!(ascent.record(true).met_target());
        }
        assert_eq!(ascent.steps(), [TOP_STEP; MOST_EARLIER_STEPS + 1]);
        assert_eq!(ascent.played(), 600);
        assert!(ascent.is_possible());
    }
}
