//! The words that a player types as answers. English ones work beside each language's own.

use super::text::folded;
use super::words::t;

/// The spoken language's own ways to type an answer, the usual one first, and then `english`. An
/// answer has a key of one letter only where it has one in English.
pub fn spellings(english: &[&str]) -> Vec<String> {
    let Some(word) = english.first() else { return Vec::new() };
    let own = t!("typed-words", word);
    let has_key = english.iter().any(|word| is_letter(word));
    let own: Vec<_> = own.split(", ").filter(|word| has_key || !is_letter(word)).collect();
    let others = english.iter().filter(|word| !own.contains(word));
    own.iter().chain(others).map(|word| word.to_string()).collect()
}

pub fn is_letter(word: &str) -> bool {
    word.chars().map(char::is_alphabetic).eq([true])
}

/// Whether a terminal takes `text` for Esc.
pub fn is_cancel(text: &str) -> bool {
    spellings(&["cancel", "quit", "q"]).iter().any(|word| folded(word) == folded(text))
}

/// What follows a command at the start of `line`, as the 2 of `ask 2` does.
pub fn after_command(line: &str, english: &str) -> Option<String> {
    let line = line.to_lowercase();
    let words = spellings(&[english]);
    let rests = words.iter().filter_map(|word| line.strip_prefix(word.as_str()));
    rests.min_by_key(|rest| rest.len()).map(String::from)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::common::language::Language;

    #[test]
    fn no_word_has_two_meanings_in_one_dialog() {
        let dialogs = [
            "yes y, no n, review",
            "high h, low l, correct c, undo u",
            "last, earlier",
            "undo, nudge, hint, restart, map, next, today, ask, explain, hand-in",
            "easy, medium, perfect, human",
        ];
        for (language, answers) in Language::all().flat_map(|of| dialogs.map(|one| (of, one))) {
            let mut seen = HashSet::new();
            for answer in answers.split(", ").chain(["cancel quit q"]) {
                let english: Vec<_> = answer.split(' ').collect();
                for word in language.speaking(|| spellings(&english)) {
                    assert_eq!(word, word.to_lowercase());
                    assert!(seen.insert(word.clone()), "{word} in {}", language.tag());
                }
            }
        }
    }
}
