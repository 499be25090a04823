//! How large a save may grow. In a browser it shares a small quota with all its copies.

use super::format::MOST_BYTES;
use super::store::Store;

pub const SAVE: &str = "save.json";
pub const LAST_GOOD: &str = "last-good.json";
/// The sections that are stored apart. Only a teacher's data is that large.
pub const APART: &str = "teaching.json";
pub const LAST_GOOD_APART: &str = "last-good-teaching.json";

/// In characters. Chromium and Firefox give a site 5,242,880, and the keys take a few.
pub const BROWSER_QUOTA: usize = 5_200_000;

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

/// Whether `extra` bytes can be kept aside, beside a save of this size and its good copy.
pub fn fits_beside(store: &dyn Store, save_size: usize, extra: usize) -> bool {
    store.quota().is_none() || save_size + extra / 2 + RESERVE <= largest_save(store)
}
