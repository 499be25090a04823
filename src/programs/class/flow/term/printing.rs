//! A class's term on paper, sideways, with a page for every few lessons.

use super::table::{Column, Line, TermTable};
use crate::common::paper::html::Html;
use crate::common::paper::tables::table;
use crate::common::words::t;

const LESSONS_A_PAGE: usize = 8;
const DOUBT_MARK: &str = "?";

pub fn document(class: &str, term: &TermTable) -> String {
    let all = term.columns.len();
    let mut body = Html::default();
    body.text("style", "@page{size:landscape}");
    for (page, columns) in term.columns.chunks(LESSONS_A_PAGE).enumerate() {
        let before = page * LESSONS_A_PAGE;
        let last = before + columns.len();
        let mut title = Html::default();
        title.text("h2", class).text("span", &t!("term-showing", first = before + 1, last, all));
        let mut headings = vec![t!("class-name")];
        headings.extend(columns.iter().map(heading));
        headings.push(t!("term-change"));
        let row = |line: &Line| {
            let mut cells = vec![line.name.clone()];
            cells.extend(line.cells[before..last].iter().map(|cell| cell.text.clone()));
            cells.push(line.change_in_full());
            cells
        };
        let rows: Vec<_> = term.lines.iter().map(row).collect();
        let mut notes = term.notes.clone();
        if columns.iter().any(|column| column.has_doubts) {
            notes.push(t!("paper-doubt-note", mark = DOUBT_MARK));
        }
        let mut part = Html::default();
        part.nest("div.heading", &title).append(&table("table", &headings, &rows));
        body.nest("div.term", part.text("p", &notes.join("\n")));
    }
    body.to_document(class)
}

fn heading(column: &Column) -> String {
    let mark = if column.has_doubts { DOUBT_MARK } else { "" };
    format!("{}\n{} {mark}", column.title, column.day)
}
