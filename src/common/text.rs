//! Typed text: made safe to show, and fit to compare.

use super::unicode::NormalForm::{Nfc, Nfkc};

/// A message repeats at most this many characters of what was typed.
const LONGEST_QUOTE: usize = 30;

/// Typed text without the characters that would steer a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let steers = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|symbol| if steers(symbol) { '?' } else { symbol }).collect()
}

/// Typed text in quotation marks, short and safe enough for any message.
pub fn quoted(text: &str) -> String {
    let text = trimmed(text);
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", printable(&start))
}

/// The text without surrounding white space or byte-order marks.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{FEFF}')
}

/// One spelling for texts that differ only in case, Unicode form or surrounding space.
pub fn folded(text: &str) -> String {
    let plain = Nfkc.of(trimmed(text));
    Nfc.of(&trimmed(&plain).to_lowercase().to_uppercase())
}

/// The text without the characters that take no room, which chat and mail programs add to a link.
pub fn visible(text: &str) -> String {
    let is_invisible = |symbol: &char| {
        matches!(
            symbol,
            '\0' | '\u{AD}'
                | '\u{34F}'
                | '\u{61C}'
                | '\u{180E}'
                | '\u{200B}'..='\u{200F}'
                | '\u{202A}'..='\u{202E}'
                | '\u{2060}'..='\u{206F}'
                | '\u{FE00}'..='\u{FE0F}'
                | '\u{FEFF}'
        )
    };
    text.chars().filter(|symbol| !is_invisible(symbol)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_cannot_steer_a_terminal_or_fill_a_dialog() {
        assert_eq!(quoted("\u{1b}[2J\u{202E}x"), "\"?[2J?x\"");
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}...\"", "é".repeat(30)));
    }

    #[test]
    fn folding_ignores_case_form_and_space() {
        assert_eq!(folded(" Zoe\u{308} "), folded("ZOË"));
        assert_eq!(folded("straße"), folded("STRAẞE"));
        assert_ne!(folded("Zoe"), folded("Zoë"));
    }
}
