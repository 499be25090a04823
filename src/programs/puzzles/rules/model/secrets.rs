//! What can be guessed in a puzzle: the numbers of a range, or codes.

use std::ops::RangeInclusive;

use super::set::Set;
use crate::common::parsing::digits::to_ascii;
use crate::common::parsing::number::{NumberError, read_integer};
use crate::common::text::{quoted, trimmed};

/// Why a guess is not one of the puzzle's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum GuessError {
    Number(NumberError),
    /// The text, quoted here, holds something other than digits.
    NotACode(String),
    WrongLength {
        needed: u8,
    },
    DigitOutOfRange {
        digit: u8,
        digits: RangeInclusive<u8>,
    },
    RepeatedDigit(u8),
}

/// Codes of `length` different digits. No code has a 0, so each can be held as a number.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CodeShape {
    pub length: u8,
    pub digits: RangeInclusive<u8>,
}

impl CodeShape {
    /// Every code as its digits, in rising order.
    pub fn codes(&self) -> Vec<Vec<u8>> {
        (0..self.length).fold(vec![Vec::new()], |starts, _| {
            let mut longer = Vec::new();
            for start in starts {
                let unused = self.digits.clone().filter(|digit| !start.contains(digit));
                longer.extend(unused.map(|digit| [&start[..], &[digit]].concat()));
            }
            longer
        })
    }

    pub fn read(&self, text: &str) -> Result<i64, GuessError> {
        if trimmed(text).is_empty() {
            return Err(GuessError::Number(NumberError::Empty));
        }
        let code: Vec<u8> = trimmed(text)
            .chars()
            .filter(|&symbol| !symbol.is_whitespace() && symbol != ',')
            .map(|symbol| to_ascii(symbol).to_digit(10).map(|digit| digit as u8))
            .collect::<Option<_>>()
            .ok_or_else(|| GuessError::NotACode(quoted(text)))?;
        if code.len() != usize::from(self.length) {
            return Err(GuessError::WrongLength { needed: self.length });
        }
        for (place, &digit) in code.iter().enumerate() {
            if !self.digits.contains(&digit) {
                return Err(GuessError::DigitOutOfRange { digit, digits: self.digits.clone() });
            }
            if code[..place].contains(&digit) {
                return Err(GuessError::RepeatedDigit(digit));
            }
        }
        Ok(as_number(&code))
    }
}

fn as_number(code: &[u8]) -> i64 {
    code.iter().fold(0, |number, &digit| number * 10 + i64::from(digit))
}

/// The secrets in rising order. The solver knows each by its index here.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Secrets {
    numbers: Vec<i64>,
    code_shape: Option<CodeShape>,
}

impl Secrets {
    pub fn counting_from(low: i64, count: u8) -> Self {
        Self { numbers: (low..).take(count.into()).collect(), code_shape: None }
    }

    pub fn codes(shape: CodeShape) -> Self {
        let numbers = shape.codes().iter().map(|code| as_number(code)).collect();
        Self { numbers, code_shape: Some(shape) }
    }

    /// The shape of the codes. `None` if the secrets are the numbers of a range.
    pub fn code_shape(&self) -> Option<&CodeShape> {
        self.code_shape.as_ref()
    }

    pub fn range(&self) -> RangeInclusive<i64> {
        self.numbers[0]..=self.numbers[self.numbers.len() - 1]
    }

    pub fn all(&self) -> Set {
        Set::below(self.numbers.len() as u8)
    }

    pub fn at(&self, index: u8) -> i64 {
        self.numbers[usize::from(index)]
    }

    /// The secrets in `set`, in rising order.
    pub fn listed(&self, set: Set) -> Vec<i64> {
        set.iter().map(|index| self.at(index)).collect()
    }

    /// The secrets of which `is_true` holds.
    pub fn such_that(&self, is_true: impl Fn(i64) -> bool) -> Set {
        self.all().iter().filter(|&index| is_true(self.at(index))).collect()
    }

    pub(crate) fn read(&self, text: &str) -> Result<i64, GuessError> {
        match &self.code_shape {
            Some(shape) => shape.read(text),
            None => read_integer(text, self.range()).map_err(GuessError::Number),
        }
    }

    /// The index of `number`. It is refused for the same reasons as if it had been typed.
    pub(crate) fn index_of(&self, number: i64) -> Result<u8, GuessError> {
        let number = self.read(&number.to_string())?;
        Ok(self.numbers.partition_point(|&lower| lower < number) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_of_five() -> Secrets {
        Secrets::codes(CodeShape { length: 2, digits: 1..=5 })
    }

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for text in ["31", " 3 1 ", "3,1", "３１", "\u{FEFF}٣١\r"] {
            assert_eq!(two_of_five().read(text), Ok(31), "{text:?}");
        }
    }

    #[test]
    fn each_refusal_of_a_code_names_its_cause() {
        let refusal = |text| two_of_five().read(text).unwrap_err();
        assert_eq!(refusal(" "), GuessError::Number(NumberError::Empty));
        assert_eq!(refusal("-12"), GuessError::NotACode("\"-12\"".into()));
        assert_eq!(refusal("012"), GuessError::WrongLength { needed: 2 });
        assert_eq!(refusal("16"), GuessError::DigitOutOfRange { digit: 6, digits: 1..=5 });
        assert_eq!(refusal("44"), GuessError::RepeatedDigit(4));
    }
}
