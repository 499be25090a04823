//! Finds the game in whatever a player types or pastes: a code, an address, a link or a whole
//! shared text.

use super::address;
use super::error::LaunchError;
use super::game::Launch;
use crate::common::code::GameCode;
use crate::common::errors::AnyError;
use crate::common::parsing::links::layers;
use crate::common::text::trimmed;
use crate::common::typed_words::is_cancel;
use crate::shell::catalogue::start::Arguments;
use crate::shell::catalogue::{Catalogue, Entry, HubSection};

/// Finds the game in `text`. A bare code is played as `entry`.
pub fn read(text: &str, entry: Entry, catalogue: Catalogue) -> Result<Launch, AnyError> {
    let text = trimmed(text);
    let is_link = text.contains("://");
    // A mail filter's link holds the real one. Any other text may be a code with a `%` in it.
    for layer in layers(text).take(if is_link { usize::MAX } else { 1 }) {
        if let Some(path) = address_in(&layer, catalogue) {
            let launch = address::read(path, catalogue);
            return launch.map_err(|cause| LaunchError::InPastedAddress(cause).into());
        }
    }
    for entry in catalogue.entries() {
        if let Some(found) = (entry.start.find_text)(text) {
            let arguments = Arguments { text: Some(found), ..Arguments::default() };
            return Launch::read(entry, arguments, catalogue);
        }
    }
    if is_link {
        return Err(LaunchError::LinkWithoutGame(text.into()).into());
    }
    as_code(text, entry)
}

pub fn as_code(text: &str, entry: Entry) -> Result<Launch, AnyError> {
    Ok(Launch::new(entry, GameCode::new(text)?))
}

/// The shortest text that [`read`] takes for this very game, and that the fonts can show.
pub fn shortest(launch: &Launch, catalogue: Catalogue) -> String {
    let code = match launch.start::<GameCode>() {
        Some(code) if launch.entry.section == HubSection::Lead => code,
        _ => return address::write(launch),
    };
    let bare = code.to_string();
    let reads_back = read(&bare, launch.entry, catalogue)
        .is_ok_and(|read| read.entry.name == launch.entry.name && read.start() == Some(code));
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

/// Whether `typed` is `name`, or one typo away from it.
fn is_nearly(typed: &str, name: &str) -> bool {
    // Short names must match exactly, as too many real words are one typo from `lab`.
    let is_short = typed.len().max(name.len()) < 4;
    strsim::osa_distance(typed, name) <= usize::from(!is_short)
}
