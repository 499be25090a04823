//! How the player wants a file to be read.

use crate::common::random::Bounds;

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub bounds: Bounds,
    /// With none, the reader chooses.
    pub columns: Vec<ColumnName>,
    pub by: By,
    /// With none, the reader tells throws from counts, or says that it cannot.
    pub content: Option<Content>,
    /// A generator is on trial, so a number outside the bounds is evidence and not a misreading.
    pub is_generator: bool,
    pub skips_bad_cells: bool,
    /// Of a workbook. With none, the sheet with the most numbers is read.
    pub sheet: Option<String>,
}

impl Request {
    pub fn new(bounds: Bounds) -> Self {
        Self {
            bounds,
            columns: Vec::new(),
            by: By::Layout,
            content: None,
            is_generator: false,
            skips_bad_cells: false,
            sheet: None,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum ColumnName {
    /// A heading, or else a number from 1, or a range of them such as `3-62`.
    Typed(String),
    Index(usize),
}

/// What gets a verdict of its own.
#[derive(Debug, Clone, PartialEq)]
pub enum By {
    /// The rows or the columns, as the table is laid out.
    Layout,
    /// The same, or else the values of a column that seems to name dice.
    Likeliest,
    Nothing,
    Columns,
    Rows,
    Value(ColumnName),
}

/// What the numbers of a file are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Throws,
    Counts,
    /// Each digit is a throw.
    Digits,
}
