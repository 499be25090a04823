//! How large a save may grow. In a browser it shares a small quota with all its copies.

use super::format::MOST_BYTES;
use super::store::Store;

pub const SAVE: &str = "save.json";
pub const LAST_GOOD: &str = "last-good.json";
/// The sections that are stored apart. Only a teacher's data is that large.
pub const APART: &str = "teaching.json";
pub const LAST_GOOD_APART: &str = "last-good-teaching.json";

/// What a large addition must leave free, so that ordinary play can still be saved.
pub const RESERVE: usize = 64 << 10;

/// The most bytes that a save's files may have together, so that their good copies fit too.
pub fn largest_save(store: &dyn Store) -> usize {
    let Some(quota) = store.quota() else { return MOST_BYTES };
    let stored = store.list().unwrap_or_default();
    let own = [SAVE, LAST_GOOD, APART, LAST_GOOD_APART];
    let others = stored.iter().filter(|file| !own.contains(&file.name.as_str()));
    quota.saturating_sub(others.map(|file| file.size).sum()) / 2
}

/// About how large the stored save is, if a good copy replaces each file that was cut short.
pub fn size_once_repaired(store: &dyn Store) -> usize {
    let stored = store.list().unwrap_or_default();
    let larger = |pair: [&str; 2]| {
        let both = stored.iter().filter(|file| pair.contains(&file.name.as_str()));
        both.map(|file| file.size).max().unwrap_or(0)
    };
    larger([SAVE, LAST_GOOD]) + larger([APART, LAST_GOOD_APART])
}

/// Whether `extra` bytes can be kept aside, beside a save of this size and its good copy.
pub fn fits_beside(store: &dyn Store, save_size: usize, extra: usize) -> bool {
    store.quota().is_none() || save_size + extra / 2 + RESERVE <= largest_save(store)
}
