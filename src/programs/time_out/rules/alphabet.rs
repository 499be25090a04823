//! A language's letters, and which of them finds a letter with an accent.

use crate::common::unicode::NormalForm::{Nfc, Nfd};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Alphabet {
    /// Capitals, in the alphabet's order.
    pub letters: &'static str,
    /// The same letters as a keyboard has them, with a space between its rows.
    pub keyboard: &'static str,
}

/// The three rows of letters, as a Latin layout reads their keys.
const LATIN_ROWS: [&str; 3] = ["QWERTYUIOP[]", "ASDFGHJKL;'", "ZXCVBNM,./"];

impl Alphabet {
    /// The letter itself if it is one of the alphabet's, and else the plain letter under its accent.
    pub fn key_for(self, letter: char) -> Option<char> {
        let capital = letter.to_uppercase().next()?;
        let plain = Nfd.of(&capital.to_string()).chars().next()?;
        [capital, plain].into_iter().find(|key| self.letters.contains(*key))
    }

    /// The key for what was typed. A Latin layout types another script by the places of its keys.
    pub fn key_typed(self, text: &str) -> Option<char> {
        let typed = Nfc.of(text).chars().next()?;
        let by_place = || {
            let mut rows = LATIN_ROWS.into_iter().zip(self.keyboard.split(' '));
            rows.find_map(|(latin, own)| own.chars().nth(latin.find(typed.to_ascii_uppercase())?))
        };
        let is_latin = self.letters.contains('A');
        if is_latin { self.key_for(typed) } else { self.key_for(typed).or_else(by_place) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_is_ignored_unless_it_makes_a_letter_of_its_own() {
        let keys = |letters, typed: &[&str]| -> String {
            let alphabet = Alphabet { letters, keyboard: letters };
            typed.iter().map(|text| alphabet.key_typed(text).unwrap_or('-')).collect()
        };
        assert_eq!(keys("ANS", &["ä", "ñ", "ß", "q", "1", "й"]), "ANS---");
        assert_eq!(keys("ANÑ", &["á", "n", "ñ", "n\u{303}"]), "ANÑÑ");
        assert_eq!(keys("ЙИІЇ", &["и", "й", "і", "ї", "q", "z"]), "ИЙІЇЙ-");
    }
}
