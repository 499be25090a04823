//! The results of one game, in the order that they arrived.

use std::collections::{HashMap, HashSet};

use super::record::{Record, RecordError};
use super::score::Score;
use crate::common::set_game::{Judge, SetGame};
use crate::common::text::folded;

pub const MOST_RESULTS: usize = 1000;

pub struct Board {
    pub game: SetGame,
    pub judges: Vec<Box<dyn Judge>>,
    rows: Vec<Row>,
}

pub struct Row {
    pub record: Record,
    /// The record as it is written.
    pub text: String,
    pub score: Score,
    /// Counts the names from 1, in the order of arrival.
    pub pupil: usize,
    /// Counts this name's results from 1.
    pub attempt: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub new: usize,
    pub repeated: usize,
    pub damaged: usize,
    pub of_other_games: usize,
}

/// The board would have had this many results.
#[derive(Debug, PartialEq)]
pub struct TooMany(pub usize);

impl Board {
    pub fn new(game: SetGame, judges: Vec<Box<dyn Judge>>) -> Self {
        Self { game, judges, rows: Vec::new() }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Forgets all but the first `rows`.
    pub fn truncate(&mut self, rows: usize) {
        self.rows.truncate(rows);
    }

    /// Takes all or, before any is played again, none.
    pub fn add(
        &mut self,
        found: impl IntoIterator<Item = Result<Record, RecordError>>,
    ) -> Result<Tally, TooMany> {
        let mut known: HashSet<_> = self.rows.iter().map(|row| row.text.clone()).collect();
        let (mut tally, mut unseen) = (Tally::default(), Vec::new());
        for found in found {
            match found.map(|record| (record.write(), record)) {
                Err(_) => tally.damaged += 1,
                Ok((_, record)) if record.game != self.game => tally.of_other_games += 1,
                Ok((text, record)) if known.insert(text.clone()) => unseen.push((text, record)),
                Ok(_) => tally.repeated += 1,
            }
        }
        if known.len() > MOST_RESULTS {
            return Err(TooMany(known.len()));
        }
        let latest = |row: &Row| (folded(&row.record.name), (row.pupil, row.attempt));
        let mut pupils: HashMap<_, _> = self.rows.iter().map(latest).collect();
        for (text, record) in unseen {
            let Some(score) = Score::of(&record, &mut self.judges) else {
                tally.damaged += 1;
                continue;
            };
            let newcomer = (pupils.len() + 1, 0);
            let (pupil, attempt) = pupils.entry(folded(&record.name)).or_insert(newcomer);
            *attempt += 1;
            self.rows.push(Row { record, text, score, pupil: *pupil, attempt: *attempt });
            tally.new += 1;
        }
        Ok(tally)
    }

    /// The most skilful first. A name's later results follow its first, as they may have been
    /// played with the numbers known.
    pub fn by_skill(&self) -> Vec<&Row> {
        let firsts: Vec<_> = self.rows.iter().filter(|row| row.attempt == 1).collect();
        let mut rows: Vec<_> = self.rows.iter().collect();
        rows.sort_by(|one, other| {
            let [first, second] = [one, other].map(|row| &firsts[row.pupil - 1].score);
            let by_help = first.was_helped.cmp(&second.was_helped);
            second.compare_skill(first).then(by_help).then(one.pupil.cmp(&other.pupil))
        });
        rows
    }

    /// The rounds that were won though a move was not best, and those lost though every move was.
    pub fn upsets(&self) -> (usize, usize) {
        let count = |won: bool| {
            let rounds = self.rows.iter().flat_map(|row| &row.score.rounds);
            rounds
                .filter(|round| round.won == won && round.was_best.contains(&false) == won)
                .count()
        };
        (count(true), count(false))
    }
}
