//! Makes the best save that it can of what a store holds.

use std::io;

use super::format::current::{Save, VERSION};
use super::format::{FormatError, decode};
use super::trouble::{Repair, Trouble};

#[derive(Default)]
pub struct Recovered {
    pub save: Save,
    pub repair: Option<Repair>,
    /// What the next write would destroy, each with the start of a name to keep it under.
    pub to_keep: Vec<(String, Vec<u8>)>,
}

/// `last_good` is read only if it is needed.
pub fn recover(
    stored: Option<&[u8]>,
    last_good: impl FnOnce() -> io::Result<Option<Vec<u8>>>,
) -> Result<Recovered, Trouble> {
    let mut to_keep = Vec::new();
    let mut open = |bytes: Option<&[u8]>| {
        let Some(bytes) = bytes else { return Ok(None) };
        let decoded = match decode(bytes) {
            Err(FormatError::Newer(_)) => return Err(Trouble::Newer),
            decoded => decoded.ok(),
        };
        match decoded.as_ref().filter(|decoded| decoded.lost.is_empty()) {
            Some(whole) if whole.version == VERSION => {}
            Some(whole) => to_keep.push((format!("version-{}", whole.version), bytes.into())),
            None => to_keep.push(("damaged".into(), bytes.into())),
        }
        Ok(decoded)
    };
    let (best, repair) = match open(stored)? {
        Some(whole) if whole.lost.is_empty() => (Some(whole), None),
        partial => match (partial, open(last_good()?.as_deref())?) {
            (Some(partial), copy)
                if copy.as_ref().is_none_or(|copy| !partial.is_mended_by(copy)) =>
            {
                (Some(partial), Some(Repair::PartLost))
            }
            (_, Some(copy)) if copy.lost.is_empty() => (Some(copy), Some(Repair::Restored)),
            (_, Some(copy)) => (Some(copy), Some(Repair::PartLost)),
            (_, None) => (None, (!to_keep.is_empty()).then_some(Repair::StartedAnew)),
        },
    };
    Ok(Recovered { save: best.map(|best| best.save).unwrap_or_default(), repair, to_keep })
}
