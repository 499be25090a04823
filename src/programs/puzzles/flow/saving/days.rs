//! A player's days: which puzzle each has, and how their first try at it went.

use jiff::civil::Date;

use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, Level, Move, Stars, Unit};
use crate::programs::puzzles::section::{DayRecords, FirstTry, PuzzleRecords};
use crate::save::{DailyMatch, Player};

/// The puzzle that this player has on `day`.
pub fn level(player: &Player, day: Date) -> Level {
    if player.get::<DayRecords>().puzzle_days.from_rota.contains(&day) {
        Level::of_rota_day(HOSTS, day)
    } else {
        Level::of_day(HOSTS, day)
    }
}

/// Records the finished attempt that counts for `day`.
pub fn record(player: &mut Player, day: Date, attempt: &Attempt) {
    let stars = attempt.stars_at_stake().map_or(0, Stars::count);
    let was_best = attempt.turns().iter().map(|turn| turn.was_best).collect();
    let marks = DailyMatch { was_best, won: stars > 0 };
    player.get_mut::<PuzzleRecords>().puzzles.days.insert(day, marks);
    let moves = attempt.moves().map(Move::number).collect();
    let first_try = FirstTry { stars, cost: attempt.spent(), moves };
    player.get_mut::<DayRecords>().puzzle_days.first_tries.insert(day, first_try);
}

/// A day whose first try is over.
pub struct FinishedDay<'a> {
    pub day: Date,
    pub marks: &'a DailyMatch,
    first_try: Option<&'a FirstTry>,
}

impl<'a> FinishedDay<'a> {
    pub fn of(player: &'a Player, day: Date) -> Option<Self> {
        let marks = player.get::<PuzzleRecords>().puzzles.days.get(&day)?;
        let first_try = player.get::<DayRecords>().puzzle_days.first_tries.get(&day);
        Some(Self { day, marks, first_try })
    }

    /// Every one, the earliest first.
    pub fn all(player: &'a Player) -> Vec<Self> {
        let days = player.get::<PuzzleRecords>().puzzles.days.keys();
        days.filter_map(|day| Self::of(player, *day)).collect()
    }

    /// The guesses or the coins that it took. Version 2 had only guesses.
    pub fn cost(&self) -> usize {
        self.first_try.map_or(self.marks.was_best.len(), |first_try| first_try.cost)
    }

    /// Unlike [`stars`](Self::stars), this never needs the solver.
    pub fn met_target(&self) -> bool {
        match self.first_try {
            Some(first_try) => first_try.stars == Stars::Three.count(),
            None => self.marks.won && !self.marks.was_best.contains(&false),
        }
    }

    /// 0 if it was not solved. Version 2 did not say by how much a win missed the target, so for
    /// such a day this solves the puzzle.
    pub fn stars(&self) -> u8 {
        match self.first_try {
            Some(first_try) => first_try.stars,
            None if self.met_target() => Stars::Three.count(),
            None if !self.marks.won => 0,
            None => {
                let level = Level::of_rota_day(HOSTS, self.day);
                let target = Attempt::new(level, HelpPolicy::Free).target();
                let over = self.cost().saturating_sub(target).max(1);
                Stars::earned(over, Unit::Guesses, false).unwrap_or(Stars::One).count()
            }
        }
    }

    /// The first try, played again to its end. `None` if its moves were not kept.
    pub fn replay(&self, level: &Level) -> Option<Attempt> {
        let numbers = self.first_try?.moves.iter().copied();
        let moves: Vec<_> = numbers.map(Move::numbered).collect::<Option<_>>()?;
        let attempt = Attempt::replay(level.clone(), HelpPolicy::Counted, moves).ok()?;
        attempt.ending().is_some().then_some(attempt)
    }
}
