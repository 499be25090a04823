//! The table of a term: pupils by lessons.

use jiff::civil::Date;

use super::change::{Comparison, dispersion};
use crate::programs::class::rules::class_list::list::ClassList;
use crate::programs::class::rules::class_list::matching::{Matcher, Owner};
use crate::programs::class::rules::saved_board::SavedResult;
use crate::programs::class::rules::scoring::skill::Skill;

/// A board of the class.
pub struct Lesson {
    pub code: String,
    pub title: String,
    pub date: Date,
    /// Only lessons of one topic are compared.
    pub topic: String,
    /// What a teacher would call the topic, if this is its first lesson.
    pub topic_title: String,
}

pub struct Term {
    pub lessons: Vec<Lesson>,
    /// For each lesson, how many of its results are waiting for the teacher to say whose they are.
    pub in_doubt: Vec<usize>,
    pub whole_class: TermRow,
    /// In the order of the class list.
    pub pupils: Vec<TermRow>,
}

pub struct TermRow {
    pub name: String,
    /// One for each lesson. `None` where there is no result.
    pub cells: Vec<Option<Cell>>,
    /// The clearest change, if any is clear.
    pub change: Option<Change>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Cell {
    pub skill: Skill,
    pub is_unfinished: bool,
    pub was_helped: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Change {
    pub topic: String,
    pub from: i32,
    pub to: i32,
}

impl TermRow {
    /// The skill in each lesson of a topic that says something about it. Hints are not skill.
    fn skills(&self, lessons: &[Lesson], topic: &str) -> Vec<Skill> {
        let of_topic = self.cells.iter().zip(lessons).filter(|(_, lesson)| lesson.topic == topic);
        let unhelped = of_topic.filter_map(|(cell, _)| cell.filter(|cell| !cell.was_helped));
        unhelped.map(|cell| cell.skill).filter(|skill| skill.has_room()).collect()
    }
}

fn clearest(comparisons: &[(&str, Comparison)]) -> Option<Change> {
    let strongest =
        comparisons.iter().max_by(|one, other| one.1.strength().total_cmp(&other.1.strength()));
    let (topic, comparison) = strongest.filter(|(_, it)| it.is_clear(comparisons.len()))?;
    let from = comparison.earlier.percent()?;
    let to = comparison.later.percent()?;
    Some(Change { topic: topic.to_string(), from, to })
}

/// A pupil's first try that has a skill, as a later one may have been played with the numbers known.
fn cell_of(owner: Owner, results: &[SavedResult], owners: &[Option<Owner>]) -> Option<Cell> {
    let own = results.iter().zip(owners).filter(|(_, found)| **found == Some(owner));
    let (first, _) = own.min_by_key(|(result, _)| result.skill.share().is_none())?;
    Some(Cell {
        skill: first.skill,
        is_unfinished: first.is_unfinished,
        was_helped: first.helped != 0,
    })
}

impl Term {
    /// `boards` are the class's lessons in order, each with its results.
    pub fn of(class: &ClassList, boards: Vec<(Lesson, &[SavedResult])>) -> Self {
        let matcher = Matcher::new(class);
        let empty_row = |name: &str| TermRow { name: name.into(), cells: Vec::new(), change: None };
        let mut term = Self {
            lessons: Vec::new(),
            in_doubt: Vec::new(),
            whole_class: empty_row(&class.name),
            pupils: class.pupils.iter().map(|pupil| empty_row(&pupil.name)).collect(),
        };
        for (lesson, results) in boards {
            let owners =
                matcher.owners(&results.iter().map(SavedResult::claim).collect::<Vec<_>>());
            let mut unhelped = Skill::default();
            for (row, pupil) in term.pupils.iter_mut().zip(&class.pupils) {
                let cell = cell_of(Owner::Pupil(pupil.id), results, &owners);
                if let Some(Cell { skill, was_helped: false, .. }) = cell {
                    unhelped = unhelped + skill;
                }
                row.cells.push(cell);
            }
            term.whole_class.cells.push(Some(Cell { skill: unhelped, ..Cell::default() }));
            term.in_doubt.push(owners.iter().filter(|owner| owner.is_none()).count());
            term.lessons.push(lesson);
        }
        term.find_changes();
        term
    }

    fn find_changes(&mut self) {
        let mut of_pupils = vec![Vec::new(); self.pupils.len()];
        let mut of_class = Vec::new();
        for (index, Lesson { topic, topic_title, .. }) in self.lessons.iter().enumerate() {
            if self.lessons[..index].iter().any(|earlier| earlier.topic == *topic) {
                continue;
            }
            let skills: Vec<_> =
                self.pupils.iter().map(|row| row.skills(&self.lessons, topic)).collect();
            let dispersion = dispersion(&skills);
            let mut compared = Vec::new();
            for (lessons, comparisons) in skills.iter().zip(&mut of_pupils) {
                if let Some(comparison) = Comparison::of_pupil(lessons, dispersion) {
                    comparisons.push((topic_title.as_str(), comparison));
                    compared.push(comparison);
                }
            }
            let whole =
                Comparison::of_class(&compared, &self.whole_class.skills(&self.lessons, topic));
            of_class.extend(whole.map(|comparison| (topic_title.as_str(), comparison)));
        }
        self.whole_class.change = clearest(&of_class);
        for (row, comparisons) in self.pupils.iter_mut().zip(of_pupils) {
            row.change = clearest(&comparisons);
        }
    }
}
