//! What the frame found, as text and as JSON.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::finding::{Finding, Invalid};
use super::table::Pair;
use super::tally::Tally;
use super::verdict::fault;
use crate::common::text::quoted;

/// The reports of a whole run. It serialises to what `hunch test-frame --json` prints.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct FrameReport {
    /// One for each pair, in order.
    pub cases: Vec<CaseReport>,
}

impl FrameReport {
    /// Whether every pair passed.
    pub fn passed(&self) -> bool {
        self.cases.iter().all(|case| case.passed)
    }
}

impl Serialize for FrameReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut report = serializer.serialize_struct("FrameReport", 2)?;
        report.serialize_field("passed", &self.passed())?;
        report.serialize_field("cases", &self.cases)?;
        report.end()
    }
}

/// What the frame found for one pair.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct CaseReport {
    /// Low, as it was given.
    pub low: String,
    /// High, as it was given.
    pub high: String,
    /// Whether the pair can be drawn from.
    pub valid: bool,
    /// A valid pair passes when its draws look fair, and an invalid one when it is refused.
    pub passed: bool,
    /// Why the pair failed, or why it is invalid.
    pub reason: Option<String>,
    /// How often a valid pair was drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draws: Option<u64>,
    /// The lowest result of a valid pair.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lowest: Option<i128>,
    /// The highest result of a valid pair.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub highest: Option<i128>,
    /// The reason, as a value.
    #[serde(skip)]
    finding: Option<Finding>,
}

impl CaseReport {
    pub(crate) fn valid(pair: &Pair, tally: &Tally) -> Self {
        Self::with_parts(pair, tally, &[])
    }

    /// A fault in one of the parts is a fault of the whole.
    pub(crate) fn with_parts(pair: &Pair, tally: &Tally, parts: &[Tally]) -> Self {
        let finding = fault(tally).or_else(|| parts.iter().find_map(fault)).map(Finding::Fault);
        Self {
            low: pair.low.clone(),
            high: pair.high.clone(),
            valid: true,
            passed: finding.is_none(),
            reason: finding.as_ref().map(Finding::to_string),
            finding,
            draws: Some(tally.draws),
            lowest: Some(tally.lowest),
            highest: Some(tally.highest),
        }
    }

    pub(crate) fn invalid(pair: &Pair, why: &Invalid, was_refused: bool) -> Self {
        Self {
            low: pair.low.clone(),
            high: pair.high.clone(),
            valid: false,
            passed: was_refused,
            reason: Some(why.to_string()),
            finding: Some(Finding::Invalid(why.clone())),
            draws: None,
            lowest: None,
            highest: None,
        }
    }

    pub(crate) fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }
}

impl fmt::Display for CaseReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let verdict = if self.passed { "pass" } else { "fail" };
        write!(out, "{verdict}  low {}, high {}: ", quoted(&self.low), quoted(&self.high))?;
        match (self.draws, self.lowest, self.highest, &self.reason) {
            (Some(draws), Some(lowest), Some(highest), reason) => {
                write!(out, "{draws} draws, lowest {lowest}, highest {highest}")?;
                reason.iter().try_for_each(|why| write!(out, "; {why}"))
            }
            (.., why) => {
                let fate = if self.passed { "refused" } else { "not refused" };
                write!(out, "invalid ({}), and {fate}", why.as_deref().unwrap_or_default())
            }
        }
    }
}
