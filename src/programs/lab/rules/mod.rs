//! The test frame, which draws from a table of pairs and judges what comes out; the verdict on a
//! real die; and the reader of files for both.

mod chi_square;
pub mod die;
mod offers;
pub mod reading;
mod samples;
pub mod test_frame;
#[cfg(test)]
mod tests;

pub use die::fairness::{Fairness, Verdict};
pub use die::order::Pattern;
pub use die::throws::{Judged, Judgement, MOST_FACES, Throws};
pub use offers::{Change, CheckedReader, Offer, Refusal};
pub use samples::{Samples, SamplesReport};
pub use test_frame::finding::{Fault, Finding, Flaw, Invalid, Side};
pub use test_frame::frame::{DEFAULT_DRAWS, DRAWS, TestFrame, TestPlan};
pub use test_frame::generator::Generator;
pub use test_frame::histogram::{Bar, Histogram};
pub use test_frame::report::{CaseReport, FrameReport};
