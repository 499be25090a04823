//! The one reader of typed numbers, for every field, argument and file.

use std::ops::RangeInclusive;

use super::digits;
use crate::common::text::{quoted, trimmed};

/// Why a text was not taken as a number. Each variant holds the text, quoted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// There was nothing but white space.
    #[error("it is empty, and a number is needed")]
    Empty,
    /// The text is not a number written in digits.
    #[error("{0} is not a number")]
    NotANumber(String),
    /// The number has a fraction.
    #[error("{0} is not a whole number")]
    NotWhole(String),
    /// The number lies outside the range that follows it.
    #[error("{0} is outside the range {low} to {high}", low = .1.start(), high = .1.end())]
    OutOfRange(String, RangeInclusive<i64>),
    /// The point may mark thousands or a fraction, as in `1.000`.
    #[error("{0} is ambiguous: the point could mark thousands or a fraction")]
    Ambiguous(String),
}

/// Reads a whole number that must lie in `range`.
pub fn read_integer(text: &str, range: RangeInclusive<i64>) -> Result<i64, NumberError> {
    i64::try_from(Decimal::read(text)?.whole_number(text)?)
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| NumberError::OutOfRange(quoted(text), range))
}

/// A number as it was written, which may have a fraction.
#[derive(Debug)]
pub struct Decimal {
    sign: i128,
    /// The whole part. It saturates, so a number too large for the machine is outside every range.
    whole: i128,
    /// The digits after the point, without trailing zeros.
    fraction: String,
}

impl Decimal {
    /// Reads what a person typed, which may have its digits in groups of three.
    pub fn read(text: &str) -> Result<Self, NumberError> {
        let (sign, body) = signed(text)?;
        let as_grouped = ungrouped(&body).and_then(|whole| Self::from_digits(sign, &whole, ""));
        let as_fraction = body.rfind(['.', ',']).and_then(|at| {
            let whole = &body[..at];
            let mark = &body[at..=at];
            let fraction = &body[at + 1..];
            if whole.contains(mark) || fraction.is_empty() {
                return None;
            }
            Self::from_digits(sign, ungrouped(whole).as_deref().unwrap_or(whole), fraction)
        });
        match (as_grouped, as_fraction) {
            // `1,000` is a thousand, but `1.000` is as often one.
            (Some(_), Some(_)) if body.contains('.') => Err(NumberError::Ambiguous(quoted(text))),
            (Some(number), _) | (None, Some(number)) => Ok(number),
            (None, None) => Self::from_digits(sign, &body, "")
                .ok_or_else(|| NumberError::NotANumber(quoted(text))),
        }
    }

    /// Reads a number in a file, where digits stand in no groups.
    pub fn read_ungrouped(text: &str) -> Result<Self, NumberError> {
        let (sign, body) = signed(text)?;
        let (whole, fraction) = body.split_once('.').unwrap_or((&body, ""));
        Self::from_digits(sign, whole, fraction)
            .ok_or_else(|| NumberError::NotANumber(quoted(text)))
    }

    fn from_digits(sign: i128, whole: &str, fraction: &str) -> Option<Self> {
        let is_written = !(whole.is_empty() && fraction.is_empty());
        (is_written && all_digits(whole) && all_digits(fraction)).then(|| Self {
            sign,
            whole: whole.bytes().fold(0, |sum: i128, digit| {
                sum.saturating_mul(10).saturating_add((digit - b'0').into())
            }),
            fraction: fraction.trim_end_matches('0').to_owned(),
        })
    }

    /// The nearest whole number. Halves go away from zero.
    pub fn rounded(&self) -> i128 {
        self.sign * self.whole.saturating_add((self.fraction.as_str() >= "5").into())
    }

    pub fn away_from_zero(&self) -> i128 {
        self.sign * self.whole.saturating_add((!self.fraction.is_empty()).into())
    }

    /// The number, unless it has a fraction. `text` is how it was written.
    pub fn whole_number(&self, text: &str) -> Result<i128, NumberError> {
        if self.fraction.is_empty() {
            Ok(self.sign * self.whole)
        } else {
            Err(NumberError::NotWhole(quoted(text)))
        }
    }
}

/// Splits off the sign, and writes the rest with ASCII digits and marks.
fn signed(text: &str) -> Result<(i128, String), NumberError> {
    let plain = |symbol| match symbol {
        '\u{2212}' | '－' => '-',
        '＋' => '+',
        '\u{A0}' | '\u{2009}' | '\u{202F}' => ' ',
        '’' | '٬' => '\'',
        '．' | '٫' => '.',
        '，' => ',',
        other => digits::to_ascii(other),
    };
    let mut body: String = trimmed(text).chars().map(plain).collect();
    match body.chars().next().ok_or(NumberError::Empty)? {
        '-' | '+' => Ok((if body.remove(0) == '-' { -1 } else { 1 }, body)),
        _ => Ok((1, body)),
    }
}

/// The digits of `1,234,567`, if they stand in groups of three with one kind of mark.
fn ungrouped(text: &str) -> Option<String> {
    let mark = text.chars().find(|symbol| ",. '_".contains(*symbol))?;
    let (first, rest) = text.split_once(mark)?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3);
    is_grouped.then(|| text.replace(mark, ""))
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn refusal(text: &str) -> String {
        read_integer(text, 1..=10).unwrap_err().to_string()
    }

    #[test]
    fn seven_is_seven_however_it_is_typed() {
        for text in ["7", " 7 ", "007", "+7", "7.0", "7,0", "７", "٧", "\u{FEFF}7\r", "7.00"] {
            assert_eq!(read_integer(text, 1..=10), Ok(7), "{text:?}");
        }
    }

    #[test]
    fn each_refusal_names_its_cause() {
        let nines = "9".repeat(20);
        let huge = "9".repeat(900);
        let causes: [(&[&str], &str); 5] = [
            (&["", "   "], "empty"),
            (
                &["seven", "7a", "0x7", "1e1", "NaN", "7 8", "-", ".", "--7", "1,00,0", "1,000,0"],
                "not a number",
            ),
            (&["2.5", "2,5", ".5", "0.500", "1,000.5"], "not a whole number"),
            (&["0", "11", "-1", "1,000", &nines, &huge], "outside the range 1 to 10"),
            (&["1.000", "-2.500"], "ambiguous"),
        ];
        for (texts, cause) in causes {
            for text in texts {
                assert!(refusal(text).contains(cause), "{text:?}: {}", refusal(text));
            }
        }
    }

    #[test]
    fn groups_of_three_are_read() {
        let read = |text| read_integer(text, i64::MIN..=i64::MAX);
        for text in ["1,000", "1 000", "1\u{202F}000", "1'000", "1_000", "1,000.0", "1.000,0"] {
            assert_eq!(read(text), Ok(1000), "{text:?}");
        }
        assert_eq!(read("1.000.000"), Ok(1_000_000));
        assert_eq!(read("1,000.000"), Ok(1000));
        assert_eq!(read("\u{2212}9,223,372,036,854,775,808"), Ok(i64::MIN));
    }

    proptest! {
        #![proptest_config(crate::common::seeded(512))]

        #[test]
        fn every_integer_reads_back(number: i64) {
            prop_assert_eq!(read_integer(&number.to_string(), i64::MIN..=i64::MAX), Ok(number));
        }

        #[test]
        fn any_text_is_in_range_or_refused(text in "[-+0-9.,' _７é−]{0,12}|\\PC{0,8}") {
            match read_integer(&text, -50..=50) {
                Ok(number) => prop_assert!((-50..=50).contains(&number)),
                Err(error) => prop_assert!(!error.to_string().contains('\n')),
            }
        }
    }
}
