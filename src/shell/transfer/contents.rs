//! Says whose data a save holds.

use crate::common::words::t;
use crate::save::Save;

/// A longer list of names ends with how many more there are.
const MOST_NAMES: usize = 6;

/// Everybody who has something in a save, or `None` if nobody has.
pub fn players_in(save: &Save) -> Option<String> {
    let mut names: Vec<_> = save.profiles.iter().map(|own| own.account.name.clone()).collect();
    if save.guest.has_played() {
        names.push(t!("guest"));
    }
    if names.len() > MOST_NAMES {
        let more = names.split_off(MOST_NAMES).len();
        names = vec![t!("import-more-names", names = names.join(", "), more)];
    }
    names.extend(save.contents());
    (!names.is_empty()).then(|| names.join(", "))
}

/// What somebody who is given an exported file could read in it.
pub fn describe_export(save: &Save) -> Vec<String> {
    let mut lines = vec![match players_in(save) {
        Some(names) => t!("export-holds", names),
        None => t!("export-holds-nobody"),
    }];
    if save.profiles.iter().any(|profile| profile.account.password_hash.is_some()) {
        lines.push(t!("export-holds-secrets"));
    }
    lines
}
