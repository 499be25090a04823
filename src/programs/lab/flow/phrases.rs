//! The frame's findings, in the player's words.

use crate::common::errors::LocalizedError;
use crate::common::language::Language;
use crate::common::text::quoted;
use crate::common::words::t;
use crate::programs::lab::rules::{
    CaseReport, Fault, Finding, Flaw, FrameReport, Generator, Histogram, Invalid, Side,
};
use crate::shell::dialog::Body;

pub fn summary(report: &FrameReport) -> String {
    let passed = report.cases.iter().filter(|case| case.passed).count();
    let pairs = report.cases.len();
    t!("lab-summary", passed, pairs)
}

pub fn verdict(case: &CaseReport) -> String {
    if case.passed { t!("lab-pass") } else { t!("lab-fail") }
}

/// The pair, and then what was found.
pub fn case_lines(case: &CaseReport) -> [String; 2] {
    let shown =
        |bound: &str| if case.valid { quoted(bound).replace('"', "") } else { quoted(bound) };
    let cause = case.finding().map(LocalizedError::message);
    let findings = match (case.draws.zip(case.lowest).zip(case.highest), cause) {
        (Some(((draws, lowest), highest)), None) => t!("lab-draws", draws, lowest, highest),
        (Some(((draws, lowest), highest)), Some(cause)) => {
            t!("lab-draws-fault", draws, lowest, highest, cause)
        }
        (None, cause) if case.passed => t!("lab-refused", cause = cause.unwrap_or_default()),
        (None, cause) => t!("lab-not-refused", cause = cause.unwrap_or_default()),
    };
    [t!("lab-pair", low = shown(&case.low), high = shown(&case.high)), findings]
}

/// A line of `hunch test-frame`. The English one is released, and scripts read it.
pub fn case_line(case: &CaseReport) -> String {
    if Language::spoken() == Language::ENGLISH {
        return case.to_string();
    }
    t!("labelled", name = verdict(case), value = case_lines(case).join(" "))
}

/// What a flawed generator does.
pub fn describe_flaw(generator: Generator) -> Option<String> {
    let name = generator.name();
    Some(match generator {
        Generator::Sound => return None,
        Generator::NeverHigh => t!("habit-never-high", name),
        Generator::Overshoot => t!("habit-overshoot", name),
        Generator::RoundedEnds => t!("habit-rounded-ends", name),
        Generator::ModuloBias => t!("habit-modulo-bias", name),
        Generator::TowardZero => t!("habit-toward-zero", name),
        Generator::FloatPrecision => t!("habit-float-precision", name),
        Generator::Constant => t!("habit-constant", name),
        Generator::Counter => t!("habit-counter", name),
    })
}

/// A bound short enough for a table. The ends of `i64` are told by their power of two.
pub fn brief(bound: &str) -> String {
    let Ok(number) = bound.parse::<i128>() else { return quoted(bound) };
    let (sign, unit) = if number < 0 { ("-", -1) } else { ("", 1) };
    let by_power = (40..=64).find_map(|power| match number.saturating_sub(unit << power) {
        0 => Some(format!("{sign}2^{power}")),
        rest @ -99..=99 => Some(format!("{sign}2^{power}{rest:+}")),
        _ => None,
    });
    by_power.unwrap_or(number.to_string())
}

impl Body for Histogram {
    /// What the picture shows, once it is whole.
    fn lines(&self) -> Vec<String> {
        let verdict = || t!("lab-band", strays = self.strays());
        (self.progress >= 1.0).then(verdict).into_iter().collect()
    }

    fn is_ongoing(&self) -> bool {
        true
    }
}

fn side(side: Side) -> String {
    match side {
        Side::Low => t!("lab-side-low"),
        Side::High => t!("lab-side-high"),
    }
}

impl LocalizedError for Finding {
    fn message(&self) -> String {
        match self {
            Self::Fault(fault) => fault_message(*fault),
            Self::Invalid(Invalid::Typed(why)) => why.message(),
            Self::Invalid(Invalid::Equal) => t!("invalid-equal"),
            Self::Invalid(Invalid::Reversed) => t!("invalid-reversed"),
            Self::Invalid(Invalid::Bound(which, flaw)) => flaw_message(side(*which), *flaw),
        }
    }
}

fn flaw_message(side: String, flaw: Flaw) -> String {
    match flaw {
        Flaw::Fraction => t!("invalid-fraction", side),
        Flaw::Word => t!("invalid-word", side),
        Flaw::Empty => t!("invalid-empty", side),
        Flaw::Infinite => t!("invalid-infinite", side),
        Flaw::NotANumber => t!("invalid-not-a-number", side),
        Flaw::TooLarge => t!("invalid-too-large", side),
    }
}

fn fault_message(fault: Fault) -> String {
    let about = |expected: f64| expected.round_ties_even() as u64;
    match fault {
        Fault::OutOfRange { count, example } => t!("fault-out-of-range", count, example),
        Fault::Stuck(number) => t!("fault-stuck", number),
        Fault::MissingEnd { side: which, end, expected } => {
            t!("fault-missing-end", side = side(which), end, expected = about(expected))
        }
        Fault::UnevenValue(number, cell) => {
            t!("fault-uneven-value", number, seen = cell.seen, expected = about(cell.expected))
        }
        Fault::UnevenValues(first, last, cell) => t!(
            "fault-uneven-values",
            first,
            last,
            seen = cell.seen,
            expected = about(cell.expected)
        ),
        Fault::UnevenLowBits(cell) => {
            t!("fault-low-bits", seen = cell.seen, expected = about(cell.expected))
        }
        Fault::LinkedPairs(cell) => {
            t!("fault-linked-pairs", seen = cell.seen, expected = about(cell.expected))
        }
    }
}
