//! Finds the game in whatever a player types or pastes: a code, an address, a link or a whole
//! shared text.

use super::address;
use super::game::{Launch, Start};
use crate::common::code::GameCode;
use crate::common::errors::LocalizedError;
use crate::common::language::Language;
use crate::common::links::layers;
use crate::common::text::{quoted, trimmed};
use crate::common::typed_words::is_cancel;
use crate::common::words::t;
use crate::shell::catalogue::{Catalogue, Entry, HubSection, Takes};
use crate::shell::clock::calendar::read_day;

/// A bare code is played as `entry`. An error is a clause.
pub fn read(text: &str, entry: Entry, catalogue: Catalogue) -> Result<Launch, String> {
    let text = trimmed(text);
    let is_link = text.contains("://");
    // A mail filter's link holds the real one. Any other text may be a code with a `%` in it.
    for layer in layers(text).take(if is_link { usize::MAX } else { 1 }) {
        if let Some(path) = address_in(&layer, catalogue) {
            return address::read(path, catalogue).map_err(|cause| t!("pasted-bad-address", cause));
        }
    }
    for entry in catalogue.entries() {
        if let Takes::Data { check, find } = entry.takes
            && let Some(data) = find(text)
        {
            return check(&data, catalogue).map(|()| Launch { entry, start: Start::Data(data) });
        }
    }
    if is_link {
        return Err(t!("play-code-dead-link", link = quoted(text)));
    }
    let in_english = || Language::ENGLISH.speaking(|| shared_without_address(text, catalogue));
    let shared = text.starts_with(&t!("hub-title")).then(in_english).flatten();
    shared.map_or_else(|| as_code(text, entry), Ok)
}

pub fn as_code(text: &str, entry: Entry) -> Result<Launch, String> {
    Ok(Launch { entry, start: Start::code(GameCode::new(text).map_err(|why| why.message())?) })
}

/// The shortest text that [`read`] takes for this very game, and that the fonts can show.
pub fn shortest(launch: &Launch, catalogue: Catalogue) -> String {
    let bare = match &launch.start {
        Start::Code { code, .. } if launch.entry.section == HubSection::Lead => code.to_string(),
        _ => return address::write(launch),
    };
    let reads_back = read(&bare, launch.entry, catalogue)
        .is_ok_and(|read| read.entry.name == launch.entry.name && read.start == launch.start);
    // A terminal would take `quit` for Cancel.
    if reads_back && !is_cancel(&bare) && bare.chars().all(|letter| letter <= 'ÿ') {
        bare
    } else {
        address::write(launch)
    }
}

/// What follows the `#` of the address that a text is, or holds.
fn address_in(text: &str, catalogue: Catalogue) -> Option<&str> {
    let starts_with_name = text.split_once('/').is_some_and(|(first, _)| {
        catalogue.entries().iter().any(|entry| is_nearly(&first.to_lowercase(), entry.name))
    });
    // Among other words, `#lab` is as likely a part of a code.
    let is_address = |word: &&str| {
        word.contains("://") || word.split_once('#').is_some_and(|(_, path)| path.contains('/'))
    };
    let in_words = || {
        text.split_whitespace()
            .rev()
            .filter(is_address)
            .find_map(|word| Some(word.split_once('#')?.1))
    };
    text.strip_prefix('#').or(starts_with_name.then_some(text)).or_else(in_words)
}

/// Whether one slip of the fingers, or none, lies between them.
fn is_nearly(typed: &str, name: &str) -> bool {
    let typed = typed.as_bytes();
    let name = name.as_bytes();
    let start = typed.iter().zip(name).take_while(|(a, b)| a == b).count();
    let typed = &typed[start..];
    let name = &name[start..];
    let end = typed.iter().rev().zip(name.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&typed[..typed.len() - end], &name[..name.len() - end]) {
        ([], []) => true,
        _ if start + end < 3 => false,
        ([a, b], [c, d]) => (a, b) == (d, c),
        (extra, missing) => extra.len() <= 1 && missing.len() <= 1,
    }
}

/// The first line of a day's text, and a text that ends in a bare code, as earlier releases gave.
fn shared_without_address(text: &str, catalogue: Catalogue) -> Option<Launch> {
    let rest = text.strip_prefix(&t!("hub-title"))?.trim_start();
    catalogue.entries().into_iter().find_map(|entry| {
        let (heading, rest) = rest.strip_prefix(&(entry.title)())?.split_once(": ")?;
        match entry.takes {
            Takes::Day => Some(Launch { entry, start: Start::Day(read_day(heading).ok()?) }),
            _ if entry.section == HubSection::Lead && heading.is_empty() => {
                as_code(rest.split_once(": ")?.1, entry).ok()
            }
            _ => None,
        }
    })
}
