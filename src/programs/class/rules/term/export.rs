//! A term as CSV: a row for each pupil and a column for each lesson, as in a mark book. The headings
//! are the same in every language.

use super::table::{Cell, Lesson, Term, TermRow};
use crate::programs::class::rules::spreadsheet::{self, as_text, whole};

const LAST_HEADINGS: [&str; 6] = ["change", "from", "to", "topic", "unfinished", "hints"];

fn cells(row: &TermRow, headings: &[String]) -> Vec<String> {
    let change = row.change.as_ref();
    let lessons_where = |is_so: fn(&Cell) -> bool| {
        let lessons = row.cells.iter().zip(headings);
        let named = lessons.filter(|(cell, _)| cell.as_ref().is_some_and(is_so));
        named.map(|(_, heading)| heading.as_str()).collect::<Vec<_>>().join(" / ")
    };
    let mut cells = vec![as_text(&row.name)];
    cells.extend(row.cells.iter().map(|cell| whole(cell.and_then(|cell| cell.skill.percent()))));
    cells.extend([
        whole(change.map(|change| change.to - change.from)),
        whole(change.map(|change| change.from)),
        whole(change.map(|change| change.to)),
        change.map(|change| as_text(&change.topic)).unwrap_or_default(),
        lessons_where(|cell| cell.is_unfinished),
        lessons_where(|cell| cell.was_helped),
    ]);
    cells
}

pub fn csv(term: &Term, decimal_mark: &str) -> Vec<u8> {
    // A heading starts with its date, so no title can make a formula of it. Its number tells it from
    // another lesson of the same day and title.
    let heading = |(lesson, number): (&Lesson, usize)| {
        format!("{} ({number}. {})", lesson.date, lesson.title)
    };
    let headings: Vec<_> = term.lessons.iter().zip(1..).map(heading).collect();
    let mut first = vec!["name".to_owned()];
    first.extend(headings.iter().cloned().chain(LAST_HEADINGS.map(String::from)));
    let mut rows = vec![first];
    rows.extend(term.pupils.iter().map(|row| cells(row, &headings)));
    spreadsheet::csv(&rows, decimal_mark)
}
