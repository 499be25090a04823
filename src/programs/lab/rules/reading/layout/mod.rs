//! Works out from the head of a file what each of its rows and columns is.

pub mod columns;
pub mod counts;
pub mod grouping;
pub mod heading;
pub mod table;
pub mod totals;
