//! The results of one game, in the order that they arrived.

use std::collections::{HashMap, HashSet};
use std::ops::AddAssign;

use super::name::name_key;
use super::record::Record;
use super::score::Score;
use crate::common::assignment::{Assignment, Judge, Judged};

pub const MOST_RESULTS: usize = 1000;

pub struct Board {
    pub game: Assignment,
    pub judges: Vec<Box<dyn Judge>>,
    rows: Vec<Row>,
}

pub struct Row {
    pub record: Record,
    /// The record as it is written.
    pub text: String,
    pub score: Score,
    /// Counts the pupils from 1, in the order of arrival.
    pub pupil: usize,
    /// Counts the pupils of this name from 1.
    pub namesake: usize,
    /// Counts this pupil's results from 1. Only results with no mark can be a pupil's second.
    pub attempt: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub new: usize,
    /// Results that replaced an earlier result on the board.
    pub updated: usize,
    pub repeated: usize,
    pub damaged: usize,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.new += more.new;
        self.updated += more.updated;
        self.repeated += more.repeated;
        self.damaged += more.damaged;
    }
}

impl Tally {
    /// How many rows are new or different.
    pub fn changes(&self) -> usize {
        self.new + self.updated
    }
}

/// The board would have had this many results.
#[derive(Debug, PartialEq)]
pub struct TooMany(pub usize);

impl Board {
    pub fn new(game: Assignment, judges: Vec<Box<dyn Judge>>) -> Self {
        Self { game, judges, rows: Vec::new() }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Replaces the board's results with `texts`, and replays only those that it did not have.
    pub fn load(&mut self, texts: &[String]) {
        let same = self.rows.iter().zip(texts).take_while(|(row, text)| row.text == **text).count();
        self.rows.truncate(same);
        let records = texts[same..].iter().flat_map(|text| Record::read(text));
        let own = records.filter(|record| record.game == self.game).take(MOST_RESULTS - same);
        // `add` cannot fail, as `own` is cut to the room that is left.
        _ = self.add(own.collect());
    }

    /// Adds results of this board's game. If they do not all fit, none is added or replayed.
    pub fn add(&mut self, records: Vec<Record>) -> Result<Tally, TooMany> {
        let held = self.rows.len();
        let mut places: HashMap<_, _> =
            self.rows.iter().map(|row| row.record.identity()).zip(0..).collect();
        let identities: Vec<_> = records.iter().map(Record::identity).collect();
        let all: HashSet<_> = places.keys().chain(&identities).collect();
        if all.len() > MOST_RESULTS {
            return Err(TooMany(all.len()));
        }
        let mut tally = Tally::default();
        for (record, identity) in records.into_iter().zip(identities) {
            let place: Option<usize> = places.get(&identity).copied();
            if place.is_some_and(|place| record.revision <= self.rows[place].record.revision) {
                tally.repeated += 1;
                continue;
            }
            let Some(score) = Score::of(&record, &mut self.judges) else {
                tally.damaged += 1;
                continue;
            };
            let row =
                Row { text: record.write(), record, score, pupil: 0, namesake: 0, attempt: 0 };
            match place {
                Some(place) => {
                    self.rows[place] = row;
                    tally.updated += usize::from(place < held);
                    tally.repeated += usize::from(place >= held);
                }
                None => {
                    places.insert(identity, self.rows.len());
                    self.rows.push(row);
                    tally.new += 1;
                }
            }
        }
        self.number_pupils();
        Ok(tally)
    }

    /// Each mark is a pupil. Among results with no mark, each name is one.
    fn number_pupils(&mut self) {
        struct Pupil {
            number: usize,
            namesake: usize,
            attempts: usize,
        }
        let mut pupils = HashMap::new();
        let mut namesakes = HashMap::new();
        for row in &mut self.rows {
            let name = name_key(&row.record.name);
            let number = pupils.len() + 1;
            let pupil = pupils.entry((name.clone(), row.record.mark)).or_insert_with(|| {
                let namesake = *namesakes.entry(name).and_modify(|count| *count += 1).or_insert(1);
                Pupil { number, namesake, attempts: 0 }
            });
            pupil.attempts += 1;
            row.pupil = pupil.number;
            row.namesake = pupil.namesake;
            row.attempt = pupil.attempts;
        }
    }

    /// The rows, the most skilful first. A pupil's later results follow its first, as they may have
    /// been played with the numbers known.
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

    /// How many of the class's finished rounds pass a test.
    pub fn count_rounds(&self, test: impl Fn(&Judged) -> bool) -> usize {
        self.rows.iter().flat_map(|row| &row.score.rounds).filter(|round| test(round)).count()
    }
}
