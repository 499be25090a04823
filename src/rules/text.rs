//! Small helpers for sentences.

use unicode_normalization::UnicodeNormalization;

/// A message repeats at most this many characters of what was typed.
const LONGEST_QUOTE: usize = 30;

/// "1 guess", "2 guesses".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// "2, 3 or 4".
pub fn either(items: &[impl ToString]) -> String {
    let mut items: Vec<String> = items.iter().map(ToString::to_string).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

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
    let plain: String = trimmed(text).nfkc().collect();
    trimmed(&plain).to_lowercase().to_uppercase().nfc().collect()
}

/// A clause as a sentence: a capital and a full stop.
pub fn sentence(clause: impl ToString) -> String {
    let mut text = clause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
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
