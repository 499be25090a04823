//! The test frame: draws from a table of pairs, and judges what comes out.

mod chi_square;
mod finding;
mod frame;
mod generator;
mod histogram;
mod report;
mod samples;
mod table;
mod tally;
mod verdict;
mod words;

pub use finding::{Fault, Finding, Flaw, Invalid, Side};
pub use frame::{DEFAULT_DRAWS, DRAWS, TestFrame, TestPlan};
pub use generator::Generator;
pub use histogram::Histogram;
pub use report::{CaseReport, FrameReport};
pub use samples::{Samples, SamplesError};
