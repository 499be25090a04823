//! The words around a damaged result, by which a teacher can tell whose it is.

use crate::common::text::printable;

const WORDS_BEFORE: usize = 6;
const WORDS_AFTER: usize = 3;
/// A longer word is a link, or a part of one, and only its start is shown.
const LONGEST_WORD: usize = 24;
/// How much of a result is enough to tell it from every other.
const MOST_COMPARED: usize = 120;

/// A text's words, and the form in which results were looked for in it.
pub struct Words<'a> {
    searched: String,
    /// Each word, and where it starts in `searched`.
    words: Vec<(&'a str, usize)>,
}

fn shortened(word: &str) -> String {
    // The end of a link says more than the page's address, which every link has.
    let word = word.find('#').filter(|_| word.contains("://")).map_or(word, |at| &word[at..]);
    let start: String = word.chars().take(LONGEST_WORD).collect();
    let more = if start.len() < word.len() { "..." } else { "" };
    printable(&start) + more
}

impl<'a> Words<'a> {
    pub fn of(text: &'a str, to_searched: fn(&str) -> String) -> Self {
        let mut searched = String::new();
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            words.push((word, searched.len()));
            searched += &to_searched(word);
        }
        Self { searched, words }
    }

    /// The words around `start` in `whole`, which is the searched form of the whole text. That form
    /// differs a little from the words' own where a mail has wrapped a line.
    pub fn around(&self, whole: &str, start: usize) -> String {
        let result = &whole[start..whole.floor_char_boundary(start + MOST_COMPARED)];
        let places = self.searched.match_indices(result).map(|(place, _)| place);
        let Some(place) = places.min_by_key(|place| place.abs_diff(start)) else {
            return shortened(result);
        };
        let next = self.words.partition_point(|(_, word_start)| *word_start <= place);
        let words: Vec<_> = self.words.iter().map(|(word, _)| *word).collect();
        let own = next.saturating_sub(1);
        // Words beyond another link are about that link.
        let is_plain = |word: &&&str| word.chars().count() <= LONGEST_WORD;
        let before = words[..own].iter().rev().take(WORDS_BEFORE).take_while(is_plain).count();
        let after = words[next..].iter().take(WORDS_AFTER).take_while(is_plain).count();
        let shown = words[own - before..next + after].iter().map(|word| shortened(word));
        shown.collect::<Vec<_>>().join(" ")
    }
}
