//! A game's title, and how a link carries it. `docs/classes.md` gives the format.

use data_encoding::BASE32_DNSSEC as BASE32;

use crate::common::text::{printable, trimmed, visible};

/// In characters.
pub const LONGEST_TITLE: usize = 60;

/// The title as it is shown: safe to print, and no longer than a title may be.
fn tidied(title: &str) -> String {
    let start: String = trimmed(title).chars().take(LONGEST_TITLE).collect();
    printable(trimmed(&start))
}

/// Encodes a title in capitals and digits, which no chat program changes and a QR code packs
/// tightly. Percent-encoding would be twice as long for a title in Cyrillic.
pub fn write(title: &str) -> String {
    BASE32.encode(tidied(title).as_bytes()).to_ascii_uppercase()
}

/// The title that `text` starts with. `None` if there is none, or if it cannot be read.
pub fn read(text: &str) -> Option<String> {
    let text = visible(text);
    let digits = text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
    from_bytes(&BASE32.decode(digits.as_bytes()).ok()?)
}

pub fn from_bytes(utf8: &[u8]) -> Option<String> {
    Some(tidied(str::from_utf8(utf8).ok()?)).filter(|title| !title.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_reads_back_in_either_case_and_before_punctuation() {
        for title in ["5b", "Ділення навпіл", "a/b?c=d&e#f %20", "<b>{ $x }</b>", &"😀".repeat(60)]
        {
            let text = write(title);
            assert!(text.chars().all(|symbol| symbol.is_ascii_alphanumeric()));
            for text in [text.to_lowercase(), format!("{text}”, she said"), text] {
                assert_eq!(read(&text).as_deref(), Some(title));
            }
        }
    }

    #[test]
    fn a_forged_title_is_cut_to_length_and_cannot_steer_a_terminal() {
        let forged = |title: &str| read(&BASE32.encode(title.as_bytes()));
        assert_eq!(forged(&"é".repeat(500)), Some("é".repeat(LONGEST_TITLE)));
        assert_eq!(forged("\u{1b}[2J\u{202E}x").as_deref(), Some("?[2J?x"));
        assert_eq!(forged("  "), None);
    }
}
