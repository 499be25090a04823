//! The test frame, which draws from a table of pairs and judges what comes out; the verdict on a
//! real die; and the reader of files for both.

mod chi_square;
mod fairness;
mod finding;
mod frame;
mod generator;
mod histogram;
mod offers;
mod order;
pub mod reading;
mod report;
mod samples;
mod sums;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod throws;
mod verdict;

pub use fairness::{Fairness, Verdict};
pub use finding::{Fault, Finding, Flaw, Invalid, Side};
pub use frame::{DEFAULT_DRAWS, DRAWS, TestFrame, TestPlan};
pub use generator::Generator;
pub use histogram::{Bar, Histogram};
pub use offers::{Change, CheckedReader, Offer, Refusal};
pub use order::Pattern;
pub use report::{CaseReport, FrameReport};
pub use samples::{Samples, SamplesReport};
pub use throws::{Judged, Judgement, MOST_FACES, Throws};
