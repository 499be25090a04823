//! A class's term, from the save, and in words.

use crate::common::words::t;
use crate::programs::class::flow::{ready, saved};
use crate::programs::class::rules::class_list::list::ClassList;
use crate::programs::class::rules::formats::code;
use crate::programs::class::rules::saved_board::SavedBoard;
use crate::programs::class::rules::teaching::ListsAndBoards;
use crate::programs::class::rules::term::change::FEWEST_LESSONS;
use crate::programs::class::rules::term::table::{Cell, Change, Lesson, Term, TermRow};
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::Body;

pub struct TermTable {
    pub columns: Vec<Column>,
    /// The whole class, and then each pupil.
    pub lines: Vec<Line>,
    /// What the figures and their marks mean.
    pub notes: Vec<String>,
}

pub struct Column {
    pub title: String,
    pub day: String,
    /// The class code of its board.
    pub code: String,
    /// Whether it has results that wait for the teacher to say whose they are.
    pub has_doubts: bool,
}

pub struct Line {
    pub name: String,
    pub cells: Vec<ShownCell>,
    /// "Up from 41 to 73", or that it is too soon to tell.
    pub change: String,
    /// The topic of the change, where there is one.
    pub change_detail: Option<String>,
    pub has_improved: bool,
}

pub struct ShownCell {
    pub text: String,
    pub skill: Option<i32>,
}

fn lesson(board: &SavedBoard, catalogue: Catalogue) -> Lesson {
    let game = code::read(&board.code).ok();
    let ready_title = game.as_ref().and_then(|game| ready::title_of(game, catalogue));
    let topic = game.and_then(|game| (catalogue.referee(game.kind)?.topic)(&game.set_up));
    let topic = topic.unwrap_or_else(|| board.code.clone());
    let title = saved::title(board, catalogue).unwrap_or_else(|| topic.clone());
    let topic_title = ready_title.unwrap_or_else(|| topic.clone());
    Lesson { code: board.code.clone(), title, date: board.made, topic, topic_title }
}

/// A board with no results yet is no lesson.
pub fn term(teaching: &ListsAndBoards, class: &ClassList, catalogue: Catalogue) -> Term {
    let played = teaching.boards_of(&class.name).filter(|board| !board.results.is_empty());
    let mut boards: Vec<_> = played.collect();
    boards.sort_by_key(|board| board.made);
    Term::of(
        class,
        boards.iter().map(|board| (lesson(board, catalogue), &board.results[..])).collect(),
    )
}

const UNFINISHED_MARK: &str = "*";
const HINTS_MARK: &str = "†";

/// The cells are many, so they are put together without a message for each.
fn shown_cell(cell: Option<Cell>, no_result: &str) -> ShownCell {
    let Some(cell) = cell else { return ShownCell { text: no_result.into(), skill: None } };
    let skill = cell.skill.percent();
    let mut text = skill.map_or("–".into(), |skill| skill.to_string());
    text.extend(cell.is_unfinished.then_some(UNFINISHED_MARK));
    text.extend(cell.was_helped.then_some(HINTS_MARK));
    ShownCell { text, skill }
}

fn line(name: String, row: &TermRow, no_result: &str) -> Line {
    Line {
        name,
        cells: row.cells.iter().map(|&cell| shown_cell(cell, no_result)).collect(),
        change: match row.change {
            Some(Change { from, to, .. }) if to > from => t!("term-up", from, to),
            Some(Change { from, to, .. }) => t!("term-down", from, to),
            None => t!("term-too-soon"),
        },
        change_detail: row.change.as_ref().map(|change| change.topic.clone()),
        has_improved: row.change.as_ref().is_some_and(|change| change.to > change.from),
    }
}

fn notes(term: &Term) -> Vec<String> {
    let any_cell = |is_so: fn(&Cell) -> bool| {
        term.pupils.iter().flat_map(|row| row.cells.iter().flatten()).any(is_so)
    };
    let mut notes = vec![t!("class-skill-line"), t!("term-change-note", lessons = FEWEST_LESSONS)];
    notes.extend(
        any_cell(|cell| cell.is_unfinished)
            .then(|| t!("term-unfinished-note", mark = UNFINISHED_MARK)),
    );
    notes
        .extend(any_cell(|cell| cell.was_helped).then(|| t!("term-hints-note", mark = HINTS_MARK)));
    notes
}

impl TermTable {
    pub fn of(term: &Term) -> Self {
        let column = |(lesson, &in_doubt): (&Lesson, &usize)| Column {
            title: lesson.title.clone(),
            day: t!("term-day", day = lesson.date.day(), month = lesson.date.month()),
            code: lesson.code.clone(),
            has_doubts: in_doubt > 0,
        };
        let no_result = t!("term-no-result");
        let mut lines = vec![line(t!("term-whole-class"), &term.whole_class, &no_result)];
        lines.extend(term.pupils.iter().map(|row| line(row.name.clone(), row, &no_result)));
        Self {
            columns: term.lessons.iter().zip(&term.in_doubt).map(column).collect(),
            lines,
            notes: notes(term),
        }
    }
}

impl Line {
    pub fn change_in_full(&self) -> String {
        match &self.change_detail {
            Some(detail) => format!("{} ({detail})", self.change),
            None => self.change.clone(),
        }
    }

    /// The line for a screen reader, with its cells of these lessons.
    pub fn spoken(&self, lessons: std::ops::Range<usize>) -> String {
        let cells: Vec<_> = self.cells[lessons].iter().map(|cell| cell.text.as_str()).collect();
        let change = self.change_in_full();
        t!("term-line", name = self.name, skills = cells.join(", "), change)
    }
}

impl Body for TermTable {
    fn lines(&self) -> Vec<String> {
        let headings = self
            .columns
            .iter()
            .map(|column| t!("labelled", name = column.day, value = column.title));
        let lines = self.lines.iter().map(|line| line.spoken(0..self.columns.len()));
        headings.chain(lines).chain(self.notes.iter().cloned()).collect()
    }

    fn is_long(&self) -> bool {
        true
    }
}
