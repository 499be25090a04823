//! One reader for throws in a list, a table or a tally.
//!
//! It studies the `head` of a file, and makes a `plan` by what its numbers are. Then the `reader`
//! streams the whole file by that plan, and keeps a `summary` of what it read and left out.

mod cell;
mod error;
mod head;
mod input;
pub mod layout;
mod plan;
mod reader;
mod request;
mod rows;
mod summary;
#[cfg(test)]
mod tests;
#[rustfmt::skip]
mod vocabulary;
mod workbook;

pub use cell::LARGEST_COUNT;
pub use error::{MOST_GROUPS, Place, ReadError};
pub use input::{HEAD_BYTES, Input};
pub use reader::{Owner, Reader, Sink};
pub use request::{By, ColumnName, Content, Request};
pub use rows::{LONGEST_CELL, MOST_COLUMNS};
pub use summary::{Column, Group, Grouping, ReadSummary, Role, SkipReason};
pub use workbook::open;
