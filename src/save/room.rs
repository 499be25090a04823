//! How large a save may grow. In a browser it shares a small quota with all its copies.

use super::format::MOST_BYTES;
use super::store::Store;

pub const SAVE: &str = "save.json";
pub const LAST_GOOD: &str = "last-good.json";

/// What a large addition must leave free, so that ordinary play can still be saved.
pub const RESERVE: usize = 64 << 10;

/// The most bytes that a save may have, so that its good copy fits beside it.
pub fn largest_save(store: &dyn Store) -> usize {
    let Some(quota) = store.quota() else { return MOST_BYTES };
    let stored = store.list().unwrap_or_default();
    let others = stored.iter().filter(|file| file.name != SAVE && file.name != LAST_GOOD);
    quota.saturating_sub(others.map(|file| file.size).sum()) / 2
}

/// Whether `extra` bytes can be kept aside, beside a save of this size and its good copy.
pub fn fits_beside(store: &dyn Store, save_size: usize, extra: usize) -> bool {
    store.quota().is_none() || save_size + extra / 2 + RESERVE <= largest_save(store)
}
