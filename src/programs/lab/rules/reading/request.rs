//! How the player wants a file to be read.

use crate::common::random::Bounds;

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub bounds: Bounds,
    /// The columns to read. If empty, the reader chooses.
    pub columns: Vec<ColumnName>,
    pub by: By,
    /// If `None`, the reader tells throws from counts, or says that it cannot.
    pub content: Option<Content>,
    /// A generator is on trial, so a number outside the bounds is evidence and not a misreading.
    pub is_generator: bool,
    pub skips_bad_cells: bool,
    /// The workbook's sheet to read. If `None`, the sheet with the most numbers is read.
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
    /// As `Layout`, or else the values of a column that seems to name dice.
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
