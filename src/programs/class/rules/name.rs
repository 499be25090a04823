//! A pupil's name: what it may be, and when two are the same.

use crate::common::account::{self, AccountError};
use crate::common::text::{folded, visible};

/// With any longer name, the link of five Classic matches would pass 200 characters.
const MOST_BYTES: usize = 78;
/// What keyboards give in place of `'`.
const APOSTROPHES: [char; 10] = ['’', '‘', '‛', 'ʼ', 'ʻ', 'ʹ', '`', '´', '′', '＇'];

pub fn read_name(text: &str) -> Result<String, AccountError> {
    let name = account::read_name(text)?;
    if name.len() > MOST_BYTES { Err(AccountError::LongName) } else { Ok(name) }
}

/// One spelling for names that differ only in case, spacing or the kind of apostrophe.
pub fn name_key(name: &str) -> String {
    folded(&visible(name).replace(APOSTROPHES, "'")).split_whitespace().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_the_kind_of_apostrophe_make_no_other_name() {
        for name in ["mary  o’neil", "MaryO´Neil", "Mary\u{A0}Oʼ Neil", "Mary O`Neil\u{200B}"] {
            assert_eq!(name_key(name), name_key("Mary O'Neil"), "{name}");
        }
        assert_ne!(name_key("Zoë"), name_key("Zoe"));
        assert_ne!(name_key("Sam B"), name_key("Sam"));
    }
}
