//! What was read from a file, and what was left out.

use serde::Serialize;

use super::error::Place;
use super::request::Content;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ReadSummary {
    pub content: Content,
    pub throws: u64,
    /// Empty for a plain list, which has no columns.
    pub columns: Vec<Column>,
    pub heading_line: Option<u64>,
    pub first_rows: Vec<Vec<String>>,
    /// The columns that were left out, but may hold throws after all.
    pub doubtful: Vec<usize>,
    /// Each row is in order of size, so its columns are no dice, and its order tells nothing.
    pub has_sorted_rows: bool,
    pub grouping: Grouping,
    pub groups: Vec<Group>,
    /// The table divided another way. A part is reported only if it stands out.
    pub parts: Vec<Group>,
    /// A column whose values could each have a verdict.
    pub could_group_by: Option<usize>,
    pub comments: u64,
    /// The line and the text of each title, total or repeated heading.
    pub skipped: Vec<(u64, String)>,
    pub more_skipped: u64,
    /// The cells that were left out on request, with their text.
    pub bad_cells: Vec<(Place, String)>,
    pub more_bad_cells: u64,
    /// Where a generator first left its bounds.
    pub first_stray: Option<Place>,
    /// The sheets of a workbook that hold numbers. The first was read.
    pub sheets: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    /// Empty if the column has no heading.
    pub heading: String,
    pub role: Role,
    /// Whether nearly all of the column's numbers are faces of the die.
    pub holds_faces: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Read,
    /// The column has been empty so far. Any later cell in it is read.
    Blank,
    /// The faces of a tally.
    Faces,
    /// The names of the groups.
    Names,
    LeftOut(SkipReason),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SkipReason {
    RowNumbers,
    /// Numbers that say which die or pupil a row is about.
    Labels,
    Dates,
    Words,
    Fractions,
    Totals,
    /// The column belongs to a smaller table, beside the main one.
    Beside,
    Empty,
    NotChosen,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Grouping {
    #[default]
    Together,
    Columns,
    Rows,
    /// The rows that have the same name.
    Values,
}

/// A pupil or a die. It has a name, a place, or both where the name is not enough.
#[derive(Debug, Clone, PartialEq)]
pub enum Group {
    Named(String),
    Column(String, usize),
    Line(String, u64),
}

impl ReadSummary {
    pub fn columns_in(&self, role: Role) -> impl Iterator<Item = (usize, &Column)> {
        self.columns.iter().enumerate().filter(move |(_, column)| column.role == role)
    }

    pub fn left_out(&self) -> impl Iterator<Item = (usize, &Column, SkipReason)> {
        self.columns.iter().enumerate().filter_map(|(index, column)| match column.role {
            Role::LeftOut(why) => Some((index, column, why)),
            Role::Blank if !column.heading.is_empty() => Some((index, column, SkipReason::Empty)),
            _ => None,
        })
    }
}
