//! Why a file was not judged.

use crate::common::parsing::number::NumberError;

pub const MOST_GROUPS: usize = 1000;

#[derive(Debug, Clone, PartialEq)]
pub enum ReadError {
    /// Holds the operating system's error message.
    Unreadable(String),
    Workbook,
    NotText,
    NoThrows,
    /// Holds the line number, as does `TooManyGroups`.
    TooManyColumns(u64),
    TooManyGroups(u64),
    LongCell(Place),
    OpenQuote(Place),
    BadCell(Place, NumberError),
    NoSuchColumn(String),
    #[cfg(not(target_arch = "wasm32"))]
    NoSuchSheet(String),
    /// The verdict depends on whether these columns are read.
    TwoReadings(Vec<(usize, String)>),
    MayBeDigits(Place),
    MayBeCounts,
    NotCounts,
    /// The test frame was given only so many numbers.
    TooFew(u64),
}

impl From<std::io::Error> for ReadError {
    fn from(why: std::io::Error) -> Self {
        Self::Unreadable(why.to_string())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Place {
    pub line: u64,
    /// The column's index, from 0.
    pub column: usize,
    /// Empty if the column has no heading.
    pub heading: String,
    /// Whose row it is. Empty if the rows have no names.
    pub name: String,
}
