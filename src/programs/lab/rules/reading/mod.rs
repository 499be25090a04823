//! One reader for throws in a list, a table or a tally.
//!
//! It studies the `head` of a file, and makes a `plan` by what its numbers are. Then the `reader`
//! streams the whole file by that plan, and keeps an `account` of what it read and left out.

mod account;
mod cell;
mod columns;
mod counts;
mod grouping;
mod head;
mod heading;
mod input;
mod plan;
mod reader;
mod request;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod totals;
mod trouble;
#[rustfmt::skip]
mod vocabulary;
mod workbook;

pub use account::{Account, Column, Group, Grouping, Role, Why};
pub use cell::LARGEST_COUNT;
pub use input::{HEAD_BYTES, Input};
pub use reader::{Owner, Reader, Sink};
pub use request::{By, ColumnName, Content, Request};
pub use rows::{LONGEST_CELL, MOST_COLUMNS};
pub use trouble::{MOST_GROUPS, Place, ReadError};
pub use workbook::open;
