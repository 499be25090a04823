//! What was read from a file, and what was left out.

use serde::Serialize;

use super::request::Content;
use super::trouble::Place;

/// More lines than this are counted, and not listed.
const MOST_LISTED: usize = 20;

#[derive(Debug, Clone, PartialEq)]
pub struct Account {
    pub content: Content,
    /// A plain list has none.
    pub columns: Vec<Column>,
    pub heading_line: Option<u64>,
    pub grouping: Grouping,
    pub groups: Vec<Group>,
    /// A column whose values could each have a verdict.
    pub could_group_by: Option<usize>,
    pub comments: u64,
    pub skipped: Vec<Skipped>,
    pub more_skipped: u64,
    /// Where a generator first left its bounds.
    pub first_stray: Option<Place>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    /// Empty if it has none.
    pub heading: String,
    pub role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Read,
    /// Nothing has been seen in it. Whatever comes is read.
    Blank,
    /// The faces of a tally.
    Faces,
    /// The names of the groups.
    Names,
    LeftOut(Why),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    RowNumbers,
    /// Numbers that say which die or pupil a row is about.
    Labels,
    Dates,
    Words,
    Fractions,
    Totals,
    /// It belongs to a smaller table, beside the main one.
    Beside,
    Empty,
    NotChosen,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Grouping {
    Together,
    Columns,
    /// Each row, under the name that these columns give it.
    Rows(Vec<usize>),
    /// The rows that agree in these columns.
    Values(Vec<usize>),
}

/// A pupil or a die. It has a name, a place, or both where the name is not enough.
#[derive(Debug, Clone, PartialEq)]
pub enum Group {
    Named(String),
    Column(String, usize),
    Line(String, u64),
}

/// A title, a total or a repeated heading.
#[derive(Debug, Clone, PartialEq)]
pub struct Skipped {
    pub line: u64,
    pub text: String,
}

impl Account {
    pub(super) fn skip(&mut self, line: u64, text: String) {
        if self.skipped.len() < MOST_LISTED {
            self.skipped.push(Skipped { line, text });
        } else {
            self.more_skipped += 1;
        }
    }

    pub fn columns_in(&self, role: Role) -> impl Iterator<Item = (usize, &Column)> {
        self.columns.iter().enumerate().filter(move |(_, column)| column.role == role)
    }

    pub fn left_out(&self) -> impl Iterator<Item = (usize, &Column, Why)> {
        self.columns.iter().enumerate().filter_map(|(index, column)| match column.role {
            Role::LeftOut(why) => Some((index, column, why)),
            Role::Blank if !column.heading.is_empty() => Some((index, column, Why::Empty)),
            _ => None,
        })
    }

    pub(super) fn place(&self, line: u64, column: usize) -> Place {
        let heading = self.columns.get(column).map(|column| column.heading.clone());
        Place { line, column, heading: heading.unwrap_or_default() }
    }
}
