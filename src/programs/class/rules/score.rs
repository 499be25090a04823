//! What one player's rounds add up to.

use std::cmp::Ordering;

use crate::common::set_game::{Judge, Judged, Measure};

use super::record::Record;

#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    pub rounds: Vec<Judged>,
    pub wins: usize,
    /// The share of moves that were best.
    pub accuracy: f64,
    /// A game has either stars or luck.
    pub stars: Option<usize>,
    pub luck: Option<f64>,
    /// Best play was sure to win, and no move was anything else.
    pub needed_no_luck: bool,
    pub was_helped: bool,
}

impl Score {
    /// `None` unless the record is a whole game that could have been played.
    pub fn of(record: &Record, judges: &mut [Box<dyn Judge>]) -> Option<Self> {
        let was_helped = record.rounds.iter().any(|round| round.was_helped);
        let is_whole = record.rounds.len() == judges.len() && !judges.is_empty();
        (is_whole && (record.game.allows_hints || !was_helped)).then_some(())?;
        let replayed =
            judges.iter_mut().zip(&record.rounds).map(|(judge, round)| judge.replay(round));
        let rounds: Vec<_> = replayed.collect::<Option<_>>()?;
        let moves = || rounds.iter().flat_map(|round| &round.was_best);
        let accuracy =
            moves().filter(|was_best| **was_best).count() as f64 / moves().count() as f64;
        let (mut stars, mut luck, mut needed_no_luck) = (None, None, accuracy == 1.0);
        for round in &rounds {
            match round.measure {
                Measure::Stars(earned) => *stars.get_or_insert(0) += usize::from(earned),
                Measure::Luck { par, luck: more } => {
                    *luck.get_or_insert(0.0) += more;
                    needed_no_luck &= par == 1.0;
                }
            }
        }
        let wins = rounds.iter().filter(|round| round.won).count();
        Some(Self { rounds, wins, accuracy, stars, luck, needed_no_luck, was_helped })
    }

    /// Wins play no part, as luck can bring them.
    pub fn compare_skill(&self, other: &Self) -> Ordering {
        self.stars.cmp(&other.stars).then(self.accuracy.total_cmp(&other.accuracy))
    }
}
