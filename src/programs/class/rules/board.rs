//! The results of one game, in the order that they arrived.

use std::collections::{HashMap, HashSet};
use std::ops::AddAssign;

use super::class_list::list::ClassList;
use super::class_list::matching::{Matcher, Owner};
use super::formats::record::{Identity, Record};
use super::name::name_key;
use super::saved_board::SavedResult;
use super::scoring::score::Score;
use crate::common::assignment::{Assignment, Judge, Judged};

pub const MOST_RESULTS: usize = 1000;
const EXPECTED_SKILLS: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

pub struct Board {
    pub game: Assignment,
    pub judges: Vec<Box<dyn Judge>>,
    class: Option<ClassList>,
    rows: Vec<Row>,
    /// Saved results whose moves this release cannot play. They stay in the save.
    unplayable: Vec<SavedResult>,
    /// A cache, as puzzles are played many times over to find these.
    expected_scores: Option<Vec<f64>>,
}

#[derive(Clone)]
pub struct Row {
    pub record: Record,
    pub score: Score,
    pub corrections: Corrections,
    /// `None` on a board with no class, and while it is in doubt.
    pub owner: Option<Owner>,
    /// Its pupil's name on the class list, or else its own.
    pub name: String,
    /// Counts the players from 1, in the order of arrival.
    player: usize,
    /// Counts from 1 the players of this name who are not on the class list.
    pub namesake: usize,
    /// Counts this player's results from 1.
    pub attempt: usize,
}

/// What the teacher has said of a result. It holds for later results of the same session.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Corrections {
    pub renamed: Option<String>,
    pub owner: Option<Owner>,
}

impl Row {
    fn new(record: Record, score: Score, corrections: Corrections) -> Self {
        let name = record.name.clone();
        Self { record, score, corrections, owner: None, name, player: 0, namesake: 0, attempt: 0 }
    }

    /// The name that the pupil gave, unless the teacher has renamed the result.
    pub fn given_name(&self) -> &str {
        self.corrections.renamed.as_ref().unwrap_or(&self.record.name)
    }

    fn to_saved(&self) -> SavedResult {
        let mut saved = SavedResult::of(&self.record);
        saved.renamed.clone_from(&self.corrections.renamed);
        saved.owner = self.corrections.owner;
        saved.skill = self.score.skill;
        saved.is_unfinished = !self.score.is_finished;
        saved
    }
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
        Self {
            game,
            judges,
            class: None,
            rows: Vec::new(),
            unplayable: Vec::new(),
            expected_scores: None,
        }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn class(&self) -> Option<&ClassList> {
        self.class.as_ref()
    }

    pub fn index_of(&self, identity: &Identity) -> Option<usize> {
        self.rows.iter().position(|row| row.record.identity() == *identity)
    }

    /// Replaces the board's results, and replays only those that it did not have.
    pub fn load(&mut self, results: &[SavedResult], class: Option<&ClassList>) {
        let mut known: HashMap<_, _> =
            self.rows.drain(..).map(|row| (row.record.identity(), row)).collect();
        self.unplayable.clear();
        for saved in results {
            let record = saved.record(&self.game);
            let score = match known.remove(&record.identity()) {
                _ if self.rows.len() == MOST_RESULTS => None,
                Some(row) if row.record == record => Some(row.score),
                _ => Score::of(&record, &mut self.judges),
            };
            let corrections = Corrections { renamed: saved.renamed.clone(), owner: saved.owner };
            match score {
                Some(score) => self.rows.push(Row::new(record, score, corrections)),
                None => self.unplayable.push(saved.clone()),
            }
        }
        self.class = class.cloned();
        self.name_rows();
    }

    pub fn to_saved(&self) -> Vec<SavedResult> {
        self.rows.iter().map(Row::to_saved).chain(self.unplayable.iter().cloned()).collect()
    }

    pub fn correct(&mut self, index: usize, corrections: Corrections) {
        self.rows[index].corrections = corrections;
        self.name_rows();
    }

    /// Makes a pupil's results the teacher's own choices, so that giving that pupil another does not
    /// put them in doubt.
    pub fn confirm_owner(&mut self, owner: Owner) {
        for row in self.rows.iter_mut().filter(|row| row.owner == Some(owner)) {
            row.corrections.owner = Some(owner);
        }
    }

    pub fn remove(&mut self, index: usize) {
        self.rows.remove(index);
        self.name_rows();
    }

    /// Puts back a row as it was at `index`. If its session has come again since, those moves stay.
    pub fn restore(&mut self, index: usize, row: Row) {
        match self.index_of(&row.record.identity()) {
            Some(now) => self.rows[now].corrections = row.corrections,
            None => self.rows.insert(index.min(self.rows.len()), row),
        }
        self.name_rows();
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
            // The board has the title once, for all its results.
            let record = record.titled(None);
            let place: Option<usize> = places.get(&identity).copied();
            if place.is_some_and(|place| record.revision <= self.rows[place].record.revision) {
                tally.repeated += 1;
                continue;
            }
            let Some(score) = Score::of(&record, &mut self.judges) else {
                tally.damaged += 1;
                continue;
            };
            match place {
                Some(place) => {
                    self.rows[place].record = record;
                    self.rows[place].score = score;
                    tally.updated += usize::from(place < held);
                    tally.repeated += usize::from(place >= held);
                }
                None => {
                    places.insert(identity, self.rows.len());
                    self.rows.push(Row::new(record, score, Corrections::default()));
                    tally.new += 1;
                }
            }
        }
        self.name_rows();
        Ok(tally)
    }

    fn find_owners(&mut self) {
        let claims: Vec<_> =
            self.rows.iter().map(|row| (row.given_name(), row.corrections.owner)).collect();
        let owners = match &self.class {
            Some(class) => Matcher::new(class).owners(&claims),
            None => vec![None; claims.len()],
        };
        for (row, owner) in self.rows.iter_mut().zip(owners) {
            row.owner = owner;
        }
    }

    /// Each pupil of the class is one player, and so is each other mark. Among other results with no
    /// mark, each name is one.
    fn name_rows(&mut self) {
        struct Player {
            number: usize,
            namesake: usize,
            attempts: usize,
        }
        self.find_owners();
        let mut players = HashMap::new();
        let mut namesakes = HashMap::new();
        for row in &mut self.rows {
            let pupil = match (row.owner, &self.class) {
                (Some(Owner::Pupil(id)), Some(class)) => class.pupil(id),
                _ => None,
            };
            row.name = pupil.map_or(row.given_name(), |pupil| &pupil.name).into();
            let name = (name_key(&row.name), pupil.map(|pupil| pupil.id));
            let mark = if pupil.is_some() { None } else { row.record.mark };
            let number = players.len() + 1;
            let player = players.entry((name.clone(), mark)).or_insert_with(|| {
                let namesake = *namesakes.entry(name).and_modify(|count| *count += 1).or_insert(1);
                Player { number, namesake, attempts: 0 }
            });
            player.attempts += 1;
            row.player = player.number;
            row.namesake = player.namesake;
            row.attempt = player.attempts;
        }
    }

    /// The rows, the most skilful first. A pupil's later results follow its first, as they may have
    /// been played with the numbers known.
    pub fn by_skill(&self) -> Vec<&Row> {
        let firsts: Vec<_> = self.rows.iter().filter(|row| row.attempt == 1).collect();
        let mut rows: Vec<_> = self.rows.iter().collect();
        rows.sort_by(|one, other| {
            let [first, second] = [one, other].map(|row| &firsts[row.player - 1].score);
            let by_help = first.was_helped.cmp(&second.was_helped);
            second.compare_skill(first).then(by_help).then(one.player.cmp(&other.player))
        });
        rows
    }

    /// The wins or stars that the game leads one to expect, at even steps from a skill of 0 to 1.
    pub fn expected_scores(&mut self) -> &[f64] {
        self.expected_scores.get_or_insert_with(|| {
            let mut sums = vec![0.0; EXPECTED_SKILLS.len()];
            for judge in &mut self.judges {
                let scores = judge.expected_scores(&EXPECTED_SKILLS);
                sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += score);
            }
            sums
        })
    }

    /// How many of the class's finished rounds pass a test.
    pub fn count_rounds(&self, test: impl Fn(&Judged) -> bool) -> usize {
        self.rows.iter().flat_map(|row| &row.score.rounds).filter(|round| test(round)).count()
    }
}
