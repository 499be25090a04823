//! The test frame, which draws from a table of pairs and judges what comes out.

pub mod finding;
pub mod frame;
pub mod generator;
pub mod histogram;
pub mod report;
pub mod table;
pub mod tally;
pub mod verdict;
