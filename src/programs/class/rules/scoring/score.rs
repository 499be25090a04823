//! What one player's rounds add up to.

use std::cmp::Ordering;

use super::luck::{LuckGrade, chance_of_matching};
use super::skill::Skill;
use crate::common::assignment::{Judge, Judged, Measure, RatedMove};
use crate::programs::class::rules::formats::record::Record;

#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    /// The rounds that were played to their end. Only `skill` counts any other.
    pub rounds: Vec<Judged>,
    /// The moves of every round that was begun.
    pub moves: Vec<Vec<RatedMove>>,
    pub skill: Skill,
    pub is_finished: bool,
    pub wins: usize,
    /// The share of moves that were best. `None` until a round has ended.
    pub accuracy: Option<f64>,
    /// A round has either stars or luck.
    pub stars: Option<usize>,
    pub luck: Option<f64>,
    pub luck_grade: Option<LuckGrade>,
    pub was_helped: bool,
}

/// The rounds that have ended. `None` if any but the last has not.
fn replay(record: &Record, judges: &mut [Box<dyn Judge>]) -> Option<Vec<Judged>> {
    let mut ended = Vec::new();
    for (index, round) in record.rounds.iter().enumerate() {
        let judge = judges.get_mut(index)?;
        let is_last = index + 1 == record.rounds.len();
        match judge.replay(round) {
            Some(judged) => ended.push(judged),
            None if is_last => {}
            None => return None,
        }
    }
    Some(ended)
}

impl Score {
    /// `None` unless the record could have been played. Version 1 holds only whole games.
    pub fn of(record: &Record, judges: &mut [Box<dyn Judge>]) -> Option<Self> {
        let was_helped = record.rounds.iter().any(|round| round.was_helped);
        if judges.is_empty() || (was_helped && !record.game.allows_hints) {
            return None;
        }
        let rounds = replay(record, judges)?;
        let is_finished = rounds.len() == judges.len();
        if !is_finished && record.mark.is_none() {
            return None;
        }
        let begun = record.rounds.iter().zip(&mut *judges);
        let moves: Vec<_> = begun.map(|(round, judge)| judge.rate(round)).collect::<Option<_>>()?;
        let skill = Skill::of(moves.iter().flatten());
        let scored = || rounds.iter().flat_map(|round| &round.was_best);
        let best_moves = scored().filter(|was_best| **was_best).count();
        let accuracy = (!rounds.is_empty()).then(|| best_moves as f64 / scored().count() as f64);
        let mut stars = None;
        let mut luck = None;
        let mut was_sure = accuracy == Some(1.0);
        let mut chances = Vec::new();
        for (round, judge) in rounds.iter().zip(&*judges) {
            match round.measure {
                Measure::Stars(earned) => *stars.get_or_insert(0) += usize::from(earned),
                Measure::Luck { par, luck: more } => {
                    *luck.get_or_insert(0.0) += more;
                    was_sure &= par == 1.0;
                    chances.extend(judge.number_line().map(|all| chance_of_matching(round, &all)));
                }
            }
        }
        let grade = |luck| match was_sure {
            true => LuckGrade::NotNeeded,
            false => LuckGrade::of(luck, &chances),
        };
        let luck_grade = luck.map(grade);
        let wins = rounds.iter().filter(|round| round.won).count();
        Some(Self {
            rounds,
            moves,
            skill,
            is_finished,
            wins,
            accuracy,
            stars,
            luck,
            luck_grade,
            was_helped,
        })
    }

    /// Wins play no part, as luck can bring them. Any finished game is ahead of an unfinished one.
    pub fn compare_skill(&self, other: &Self) -> Ordering {
        let by_accuracy = self.accuracy.partial_cmp(&other.accuracy).unwrap_or(Ordering::Equal);
        self.is_finished
            .cmp(&other.is_finished)
            .then(self.stars.cmp(&other.stars))
            .then(by_accuracy)
    }
}
