//! Luck is what a review calls luck: the result, less the chance that the guesses had earned. This
//! says how much of it a whole game had.

use std::ops::RangeInclusive;

use crate::common::assignment::{Judged, Measure};

/// Luck below this is only a rounding error.
const LEAST_LUCK: f64 = 1e-12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LuckGrade {
    /// Best play was sure to win, and no guess was anything else.
    NotNeeded,
    VeryLucky,
    Lucky,
    ALittleLucky,
    AsExpected,
    Unlucky,
    VeryUnlucky,
}

/// Whether the round was won by guesses that had not made sure of it.
pub fn is_lucky_win(round: &Judged) -> bool {
    round.won && matches!(round.measure, Measure::Luck { luck, .. } if luck > LEAST_LUCK)
}

/// The chance that the best of players does as well: wins in so few guesses, among these numbers.
pub fn chance_of_matching(round: &Judged, numbers: &RangeInclusive<i64>) -> f64 {
    let within_reach = 2f64.powi(round.was_best.len() as i32) - 1.0;
    let count = (numbers.end() - numbers.start() + 1) as f64;
    if round.won { (within_reach / count).min(1.0) } else { 1.0 }
}

impl LuckGrade {
    /// `luck` is counted in wins, and `chances` has each round's [`chance_of_matching`]. Where
    /// guesses are plenty, a wild one risks little, so the wins alone would understate its luck.
    pub fn of(luck: f64, chances: &[f64]) -> Self {
        let usual_chance = chances.iter().product::<f64>().powf(1.0 / chances.len() as f64);
        match luck {
            1.0.. => Self::VeryLucky,
            LEAST_LUCK.. if usual_chance < 0.02 => Self::VeryLucky,
            LEAST_LUCK.. if usual_chance < 0.11 => Self::Lucky,
            0.4.. => Self::Lucky,
            0.1.. => Self::ALittleLucky,
            -0.4.. => Self::AsExpected,
            -1.0.. => Self::Unlucky,
            _ => Self::VeryUnlucky,
        }
    }
}
