//! Finds every result in a text, such as a whole chat or an email. A result knows its length and
//! checks itself, so it is found whatever has become of the link around it.

use std::cell::LazyCell;

use data_encoding::BASE64;

use super::surroundings::Words;
use crate::common::assignment::Assignment;
use crate::common::parsing::links::layers;
use crate::common::text::visible;
use crate::programs::class::rules::formats::code::{self, SEED_LENGTH};
use crate::programs::class::rules::formats::record::{
    HEAD_LENGTH, Record, RecordError, declared_length, starts_like_result,
};

/// The most games in one search. Each may need its puzzles solved, which takes a moment.
pub const MOST_GAMES: usize = 100;

/// The most damaged results that are shown with their surroundings.
const MOST_SHOWN: usize = 5;

const LINK: &str = "#result/";
const CHALLENGE_LINK: &str = "challenge/";
/// What a mail filter leaves of [`LINK`], at most [`NEAR`] characters before the result.
const LINK_WORD: &[u8] = b"result";
const NEAR: usize = 16;
/// What a mail may have in the middle of a long link, besides white space and quotation marks.
const BREAKS: [&str; 5] = ["=20\r\n", "=20\n", "<wbr>", "<wbr/>", "<wbr />"];
/// A result seldom holds what looks like the start of another. A limit keeps the search linear.
const MOST_FALSE_STARTS: usize = 3;
/// A shorter run of base64 cannot hold a result.
const SHORTEST_BASE64: usize = 32;

/// The results of class games that some texts hold.
#[derive(Default)]
pub struct Found {
    /// The games, in the order of their first results.
    pub games: Vec<GameResults>,
    pub damaged: usize,
    /// The words around each of the first few damaged results.
    pub around_damaged: Vec<String>,
}

pub struct Damaged {
    /// The words around it. Only the first few in a text have them.
    surroundings: Option<String>,
}

pub struct GameResults {
    pub class_code: String,
    pub game: Assignment,
    pub records: Vec<Record>,
}

/// There are results of more than [`MOST_GAMES`] games.
#[derive(Debug, PartialEq)]
pub struct TooManyGames;

impl Found {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.damaged == 0
    }

    pub fn search(&mut self, text: &str) -> Result<(), TooManyGames> {
        for found in find_all(text) {
            match found {
                Ok(record) => self.add(record)?,
                Err(Damaged { surroundings }) => {
                    self.damaged += 1;
                    self.around_damaged.extend(surroundings);
                    self.around_damaged.truncate(MOST_SHOWN);
                }
            }
        }
        Ok(())
    }

    pub fn add(&mut self, record: Record) -> Result<(), TooManyGames> {
        let Some(class_code) = code::write(&record.game) else {
            self.damaged += 1;
            return Ok(());
        };
        match self.games.iter().position(|known| known.class_code == class_code) {
            Some(known) => self.games[known].records.push(record),
            None if self.games.len() == MOST_GAMES => return Err(TooManyGames),
            None => {
                let game = record.game.clone();
                self.games.push(GameResults { class_code, game, records: vec![record] });
            }
        }
        Ok(())
    }
}

/// Each result in the order of the text. Those in base64 come last.
pub fn find_all(text: &str) -> Vec<Result<Record, Damaged>> {
    let mut found = find_in_plain(text);
    found.extend(base64_parts(text).flat_map(|part| find_in_plain(&part)));
    found
}

fn find_in_plain(original: &str) -> Vec<Result<Record, Damaged>> {
    let text = rejoin_links(original);
    let after_links = text.match_indices(LINK).map(|(at, _)| at + LINK.len());
    let mut found: Vec<_> = after_links.map(|start| (start, read_start(&text[start..]))).collect();

    let starts = text.match_indices(['1', '2']).map(|(at, _)| at);
    let starts: Vec<_> =
        starts.filter(|&at| starts_like_result(&text[at..], SEED_LENGTH)).collect();
    for (index, &start) in starts.iter().enumerate() {
        let before = &text[..start];
        if before.ends_with(LINK) || before.ends_with(CHALLENGE_LINK) {
            continue;
        }
        let end = starts.get(index + MOST_FALSE_STARTS + 1).copied().unwrap_or(text.len());
        let read = read_start(&text[start..end]);
        let is_of_class = read.as_ref().is_ok_and(|record| code::write(&record.game).is_some());
        if is_of_class || has_link_word(&before.as_bytes()[start.saturating_sub(NEAR)..]) {
            found.push((start, read));
        }
    }
    found.sort_by_key(|(start, _)| *start);
    let words = LazyCell::new(|| Words::of(original, rejoin_links));
    let mut damaged = 0;
    let mut describe = |start: usize| {
        damaged += 1;
        Damaged { surroundings: (damaged <= MOST_SHOWN).then(|| words.around(&text, start)) }
    };
    found.into_iter().map(|(start, read)| read.map_err(|_| describe(start))).collect()
}

/// What wrapping and quoting put between the lines of a mail.
fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '>'
}

/// The text in small letters, with its links unwrapped and nothing that could break one in two.
fn rejoin_links(text: &str) -> String {
    let without_gaps = |mut text: String| {
        text.retain(|symbol| !is_gap(symbol) && symbol != '=');
        text
    };
    let text = BREAKS.iter().fold(text.to_owned(), |text, gap| text.replace(gap, ""));
    // A line may end inside a percent code, and a percent code may stand for a gap.
    let unwrapped = layers(&without_gaps(text)).last().unwrap_or_default();
    without_gaps(visible(&unwrapped)).to_ascii_lowercase()
}

/// The result that `text` starts with.
fn read_start(text: &str) -> Result<Record, RecordError> {
    let wanted = declared_length(text).unwrap_or(HEAD_LENGTH);
    let length = text.bytes().take(wanted).take_while(u8::is_ascii_alphanumeric).count();
    Record::read(&text[..length])
}

fn has_link_word(bytes: &[u8]) -> bool {
    bytes.windows(LINK_WORD.len()).any(|word| word == LINK_WORD)
}

/// The parts of a text that are base64 and hold a link: the body of a mail, or a filter's link.
fn base64_parts(text: &str) -> impl Iterator<Item = String> {
    let ends_run = |symbol: char| {
        !(symbol.is_ascii_alphanumeric() || "+/-_".contains(symbol) || is_gap(symbol))
    };
    text.split(ends_run).filter(|run| run.len() >= SHORTEST_BASE64).flat_map(|run| {
        // Zeros fill up the last group of four.
        let digits = run.replace(is_gap, "").replace('-', "+").replace('_', "/") + "AAA";
        // A run may start with the end of another word, so a group may start at any of four places.
        (0..4).filter_map(move |skipped| {
            let digits = digits.as_bytes().get(skipped..)?;
            let bytes = BASE64.decode(&digits[..digits.len() / 4 * 4]).ok()?;
            has_link_word(&bytes).then(|| String::from_utf8_lossy(&bytes).into_owned())
        })
    })
}
