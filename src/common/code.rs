//! Game codes: short texts that stand for a stream of random numbers.

use std::fmt;

use rand::rngs::ChaCha12Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use super::random::{RandomInt, pick};
use super::text::{folded, printable, quoted, trimmed};

pub const LONGEST_CODE: usize = 64;
const FRESH_LENGTH: usize = 6;
/// The symbols of a generated code. There are no vowels, so that no word is spelled, and nothing
/// that is easily misread.
const FRESH_SYMBOLS: &[u8] = b"BCDFGHJKMNPQRTVWXZ234679";

/// Why a text is not a game code.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// There was nothing but white space.
    #[error("the code is empty")]
    Empty,
    /// The text, quoted here, has more than 64 characters.
    #[error("the code {0} is longer than {LONGEST_CODE} characters")]
    TooLong(String),
}

/// Any text of up to 64 characters. Case and surrounding space do not matter.
///
/// ```
/// use hunch::GameCode;
/// assert_eq!(GameCode::new(" Room 12 ")?, GameCode::new("ROOM 12")?);
/// # Ok::<(), hunch::CodeError>(())
/// ```
#[derive(Debug, Clone)]
pub struct GameCode(String);

impl GameCode {
    /// Takes `text` as a code.
    pub fn new(text: &str) -> Result<Self, CodeError> {
        match trimmed(text).chars().count() {
            0 => Err(CodeError::Empty),
            1..=LONGEST_CODE => Ok(Self(trimmed(text).to_owned())),
            _ => Err(CodeError::TooLong(quoted(text))),
        }
    }

    /// Makes up a code that is easy to read aloud.
    pub(crate) fn fresh(rng: &mut impl Rng) -> Self {
        Self((0..FRESH_LENGTH).map(|_| char::from(*pick(rng, FRESH_SYMBOLS))).collect())
    }

    pub(crate) fn as_typed(&self) -> &str {
        &self.0
    }

    /// The generator that this code stands for.
    pub fn rng(&self) -> ChaCha12Rng {
        self.rng_for("")
    }

    /// A generator of its own for each `purpose`, so that one use never shifts another's numbers.
    pub(crate) fn rng_for(&self, purpose: &str) -> ChaCha12Rng {
        ChaCha12Rng::from_seed(Sha256::digest(format!("{purpose}\n{}", folded(&self.0))).into())
    }
}

impl RandomInt {
    /// The numbers that `code` gives, on every platform and in every release.
    pub fn from_code(code: &GameCode) -> Self {
        Self::new(code.rng())
    }
}

impl PartialEq for GameCode {
    fn eq(&self, other: &Self) -> bool {
        folded(&self.0) == folded(&other.0)
    }
}

impl Eq for GameCode {}

impl fmt::Display for GameCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&printable(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_has_one_to_sixty_four_characters() {
        assert_eq!(GameCode::new(" \t"), Err(CodeError::Empty));
        assert!(GameCode::new(&"ß".repeat(64)).is_ok());
        assert!(matches!(GameCode::new(&"a".repeat(65)), Err(CodeError::TooLong(_))));
    }

    #[test]
    fn only_the_letters_of_a_code_choose_its_numbers() {
        let first = |text| GameCode::new(text).unwrap().rng().next_u64();
        assert_eq!(first(" école "), first("E\u{301}COLE"));
        assert_ne!(first("école"), first("ecole"));
    }
}
