//! Skill compares play across games: 0 is moving at random among what still fits, and 100 is best
//! play.

use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::common::assignment::RatedMove;

/// Sums over some moves. The skills of several games add up to the skill of them all.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 3]", into = "[f32; 3]")]
pub struct Skill {
    /// The best moves, less those expected at random.
    gain: f32,
    /// The most that `gain` could have been: the moves, less the best ones expected at random.
    room: f32,
    /// The sum of the square of each move's room, which the variance needs.
    room_squared: f32,
}

impl Skill {
    pub fn of<'a>(moves: impl IntoIterator<Item = &'a RatedMove>) -> Self {
        let mut sums = [0.0; 3];
        for &RatedMove { was_best, chance } in moves {
            sums[0] += f64::from(was_best) - chance;
            sums[1] += 1.0 - chance;
            sums[2] += (1.0 - chance).powi(2);
        }
        sums.map(|sum| sum as f32).into()
    }

    /// From -1 to 1. `None` if no move could have gone wrong.
    pub fn share(self) -> Option<f64> {
        // A guess that was ruled out can go wrong where there is no room, and that divides to -1.
        let share = f64::from(self.gain) / f64::from(self.room);
        (!share.is_nan()).then(|| share.clamp(-1.0, 1.0))
    }

    pub fn percent(self) -> Option<i32> {
        self.share().map(|share| (share * 100.0).round() as i32)
    }

    /// Whether the moves say anything about how much a player's skill varies.
    pub fn has_room(self) -> bool {
        self.room > 0.0
    }

    /// The variance of [`share`](Self::share) over these moves, for a steady player who did as well
    /// as `overall`: one who finds the best move that often, and otherwise moves at random.
    pub fn variance(self, overall: Self) -> f64 {
        // One move more of each sort, so that a faultless run does not pass for certainty.
        let careless = f64::from(1.0 - (overall.gain + 1.0) / (overall.room + 2.0)).min(1.0);
        let room = f64::from(self.room);
        careless * (room - careless * f64::from(self.room_squared)).max(0.0) / room.powi(2)
    }

    /// Whether some moves could give these sums.
    pub fn is_possible(self) -> bool {
        const MOST_MOVES: f32 = 1e6;
        const ROUNDING: f32 = 0.01;
        (-MOST_MOVES..=self.room + ROUNDING).contains(&self.gain)
            && (0.0..=MOST_MOVES).contains(&self.room)
            && (0.0..=self.room + ROUNDING).contains(&self.room_squared)
    }
}

impl From<[f32; 3]> for Skill {
    fn from([gain, room, room_squared]: [f32; 3]) -> Self {
        Self { gain, room, room_squared }
    }
}

impl From<Skill> for [f32; 3] {
    fn from(skill: Skill) -> Self {
        [skill.gain, skill.room, skill.room_squared]
    }
}

impl Add for Skill {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self {
            gain: self.gain + more.gain,
            room: self.room + more.room,
            room_squared: self.room_squared + more.room_squared,
        }
    }
}

impl Sum for Skill {
    fn sum<I: Iterator<Item = Self>>(skills: I) -> Self {
        skills.fold(Self::default(), Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(moves: &[(bool, f64)]) -> Option<i32> {
        let rated = moves.iter().map(|&(was_best, chance)| RatedMove { was_best, chance });
        Skill::of(&rated.collect::<Vec<_>>()).percent()
    }

    #[test]
    fn skill_is_the_gain_over_random_as_a_share_of_the_room() {
        assert_eq!(percent(&[(true, 0.4), (true, 0.5), (true, 1.0)]), Some(100));
        assert_eq!(percent(&[(true, 0.5), (false, 0.5)]), Some(0));
        assert_eq!(percent(&[(true, 0.2), (false, 0.3), (true, 1.0)]), Some(33));
        assert_eq!(percent(&[(false, 0.4)]), Some(-67));
        assert_eq!(percent(&[(false, 0.9)]), Some(-100));
    }

    #[test]
    fn there_is_no_skill_where_nothing_could_go_wrong() {
        assert_eq!(percent(&[]), None);
        assert_eq!(percent(&[(true, 1.0)]), None);
        assert_eq!(percent(&[(false, 1.0)]), Some(-100));
    }
}
