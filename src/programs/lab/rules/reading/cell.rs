//! The numbers in one cell, however a person or a program wrote them.

use super::rows::{LIST_MARKS, is_spreadsheet_error};
use super::vocabulary::{COIN_SIDES, HEDGES, NO_NUMBER, runs_of_digits, says_only};
use crate::common::parsing::digits::to_ascii;
use crate::common::parsing::number::{Decimal, NumberError, read_integer};
use crate::common::random::Bounds;
use crate::common::text::{quoted, trimmed};

/// The limit on a count: far more than anybody throws, and small enough that no sum of counts
/// overflows in practice.
pub const LARGEST_COUNT: i64 = 1_000_000_000;
/// A spreadsheet shows a long number rounded to at least this many digits, as in `1.23457E+11`.
const ROUNDED_DIGITS: usize = 5;
/// The most runs of digits in a date, from the year to the minutes of a time zone.
const MOST_PARTS_OF_A_DATE: usize = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Empty,
    Number(i128),
    /// A list of numbers.
    Several,
    Fraction,
    /// Text such as `n/a` that stands where a number was meant, and so is never a title.
    Failed,
    Date,
    Word,
}

impl Kind {
    pub fn number(self) -> Option<i128> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn is_whole(self) -> bool {
        matches!(self, Self::Number(_) | Self::Several)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Word | Self::Date)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct NumberParser {
    pub bounds: Bounds,
    /// Heads is low, and tails is high.
    pub reads_coins: bool,
}

impl NumberParser {
    pub fn holds(self, number: i128) -> bool {
        (self.bounds.low().into()..=self.bounds.high().into()).contains(&number)
    }

    pub fn low(self) -> i128 {
        self.bounds.low().into()
    }

    pub fn faces(self) -> usize {
        usize::try_from(self.bounds.width()).unwrap_or(usize::MAX)
    }

    pub fn strays(self, numbers: &[i128]) -> usize {
        numbers.iter().filter(|number| !self.holds(**number)).count()
    }

    pub fn outside(self, text: &str) -> NumberError {
        NumberError::OutOfRange(quoted(text), self.bounds.low()..=self.bounds.high())
    }

    /// Adds the numbers of a cell to `found`. A list with a bad part still adds its good ones.
    pub fn read(self, cell: &[u8], found: &mut Vec<i128>) -> Result<(), NumberError> {
        let text = String::from_utf8_lossy(cell);
        let why = match self.one(&text) {
            Err(NumberError::Empty) => return Ok(()),
            Err(why @ NumberError::NotANumber(_)) => why,
            one => return one.map(|number| found.push(number)),
        };
        let each = parts(&text).map(|part| self.one(part).map(|number| found.push(number)));
        let read = each.fold(Ok(()), Result::and);
        // A cell such as `about 4` is not a list.
        if read.is_err() && found.len() <= 2 {
            found.clear();
            return Err(why);
        }
        read
    }

    /// Like `read`, but each digit is a throw.
    pub fn read_digits(self, cell: &[u8], found: &mut Vec<i128>) -> Result<(), NumberError> {
        let text = String::from_utf8_lossy(cell);
        for symbol in parts(&text).flat_map(|part| unquoted(part).chars()) {
            let digit = to_ascii(symbol).to_digit(10).map(i128::from);
            let side = || self.side_of_coin(symbol.encode_utf8(&mut [0; 4]));
            let refusal = || NumberError::NotANumber(quoted(&symbol.to_string()));
            found.push(digit.or_else(side).ok_or_else(refusal)?);
        }
        Ok(())
    }

    /// A count may have its digits in groups, as it has no fraction.
    pub fn read_count(self, text: &str) -> Result<u64, NumberError> {
        let plain = without_exponent(unquoted(text)).unwrap_or(unquoted(text).into());
        read_integer(&plain, 0..=LARGEST_COUNT).map(i64::unsigned_abs)
    }

    pub fn one(self, text: &str) -> Result<i128, NumberError> {
        let text = unquoted(text);
        if let Ok(number) = text.parse::<i64>() {
            return Ok(number.into());
        }
        if self.reads_coins
            && let Some(side) = self.side_of_coin(text)
        {
            return Ok(side);
        }
        // A comma marks thousands if that gives a face, and else a fraction.
        if !text.contains([' ', '.'])
            && let Ok(grouped) = read_integer(text, self.bounds.low()..=self.bounds.high())
        {
            return Ok(grouped.into());
        }
        let plain = without_exponent(text).unwrap_or_else(|| text.replacen(',', ".", 1));
        let refusal =
            |why| if text.is_empty() { why } else { NumberError::NotANumber(quoted(text)) };
        let number = Decimal::read_ungrouped(&plain).map_err(refusal)?.whole_number(text)?;
        if number.abs() == i128::MAX { Err(self.outside(text)) } else { Ok(number) }
    }

    pub fn side_of_coin(self, text: &str) -> Option<i128> {
        let is_named = |names: &&[&str]| names.iter().any(|name| text.eq_ignore_ascii_case(name));
        (self.faces() == 2).then_some(self.low() + COIN_SIDES.iter().position(is_named)? as i128)
    }

    pub fn kind(self, text: &str) -> Kind {
        // R starts each line that it prints with a place in brackets.
        if text.starts_with('[') && text.ends_with(']') && parts(text).count() == 1 {
            return Kind::Failed;
        }
        let mut found = Vec::new();
        match (self.read(text.as_bytes(), &mut found), &found[..]) {
            (Ok(()), []) => Kind::Empty,
            (Ok(()), [number]) => Kind::Number(*number),
            (Ok(()), _) => Kind::Several,
            (Err(NumberError::OutOfRange(..)), _) => Kind::Number(i128::MAX),
            _ if let Ok(count) = self.read_count(text) => Kind::Number(count.into()),
            (Err(NumberError::NotWhole(_)), _) => Kind::Fraction,
            _ if text.ends_with('%') && text.starts_with(char::is_numeric) => Kind::Fraction,
            _ if is_date(text) => Kind::Date,
            _ if self.is_failed_number(unquoted(text)) => Kind::Failed,
            _ => Kind::Word,
        }
    }

    fn is_failed_number(self, text: &str) -> bool {
        let numbers = parts(text).flat_map(|part| self.one(part)).count();
        let has_letters = !text.is_ascii() || text.contains(char::is_alphabetic);
        (!has_letters && text != "#" && text != "%")
            || NO_NUMBER.contains(&text.to_lowercase().as_str())
            || (text.len() > 2 && self.read_digits(text.as_bytes(), &mut Vec::new()).is_ok())
            || text.parse::<f64>().is_ok()
            || is_spreadsheet_error(text)
            || (numbers > 0 && says_only(text, HEDGES))
            || (text.starts_with(char::is_numeric) && numbers * 2 > parts(text).count())
    }
}

/// Nearly every cell is a few plain digits, which need none of the care above.
pub fn plain_number(cell: &[u8]) -> Option<i128> {
    let is_plain = (1..19).contains(&cell.len()) && cell.iter().all(u8::is_ascii_digit);
    is_plain.then(|| cell.iter().fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0')).into())
}

/// The text without the quotes and brackets that programs and formulas put round a number.
fn unquoted(text: &str) -> &str {
    trimmed(trimmed(text).trim_matches(['\'', '"', '[', ']', '(', ')', '=']))
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(LIST_MARKS)).filter(|part| !unquoted(part).is_empty())
}

/// Whether the text is a date or a time, such as `2025-03-01`, `1-Mar-25`, `1 March 2025` or
/// `12:30`.
fn is_date(text: &str) -> bool {
    let runs: Vec<_> = runs_of_digits(text).collect();
    let has_year = runs.iter().any(|run| run.len() == 4);
    let is_marked = text.contains(['/', ':', '-']) || text.matches('.').count() == 2;
    let has_parts = (2..=MOST_PARTS_OF_A_DATE).contains(&runs.len()) && (has_year || is_marked);
    let is_day_and_month = text.contains('-') && text.ends_with(char::is_alphabetic);
    text.starts_with(|symbol: char| symbol.is_ascii_digit()) && (has_parts || is_day_and_month)
}

/// `4.5e+01` as `45.`, with no float between to round it.
fn without_exponent(text: &str) -> Option<String> {
    let (mantissa, exponent) = text.split_once(['e', 'E'])?;
    let (sign, mantissa) = mantissa.split_at(usize::from(mantissa.starts_with(['-', '+'])));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits = format!("{whole}{fraction}");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let point = whole.len() as isize + isize::from(exponent.parse::<i8>().ok()?);
    let Ok(point) = usize::try_from(point) else { return Some(format!("{sign}0.0{digits}")) };
    let was_rounded = point > digits.len() && digits.trim_matches('0').len() >= ROUNDED_DIGITS;
    let padded = format!("{digits:0<point$}");
    (!was_rounded).then(|| format!("{sign}{}.{}0", &padded[..point], &padded[point..]))
}
