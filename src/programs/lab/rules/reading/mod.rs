//! One reader for throws in a list, a table or a tally.
//!
//! It studies the `head` of a file, and makes a `plan`: the separator, the heading, and what each
//! column holds. Then the `reader` streams the whole file by that plan, and keeps an `account` of
//! what it read and what it left out. A cell that does not fit the plan is an error.

mod account;
mod cell;
mod columns;
mod counts;
mod grouping;
mod head;
mod plan;
mod reader;
mod request;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod trouble;
mod vocabulary;

pub use account::{Account, Column, Group, Grouping, Role, Skipped, Why};
pub use cell::LARGEST_COUNT;
pub use reader::{Reader, Sink};
pub use request::{By, ColumnName, Content, Request};
pub use rows::{LONGEST_CELL, MOST_COLUMNS};
pub use trouble::{MOST_GROUPS, Place, Trouble};
