//! Makes the best save that it can of what a store holds, and never lets a good copy be lost.

use std::io;

use super::error::{Repair, SaveError};
use super::format::current::{Save, VERSION};
use super::format::{Decoded, FileKind, FormatError, Schema, decode_as, decode_with_fallback};
use super::kept::KeptBecause;

/// Bytes that the next write would destroy.
#[derive(Clone)]
pub struct ToKeep {
    pub because: KeptBecause,
    pub bytes: Vec<u8>,
    /// The recovered save holds all that these bytes do, so they may go if there is no room.
    pub is_redundant: bool,
}

pub struct Recovered {
    pub save: Save,
    /// See [`Decoded::apart_checksum`].
    pub apart_checksum: Option<u32>,
    pub repair: Option<Repair>,
    pub to_keep: Vec<ToKeep>,
}

impl Recovered {
    pub fn new(decoded: &Decoded, repair: Option<Repair>, to_keep: Vec<ToKeep>) -> Self {
        Self { save: decoded.save.clone(), apart_checksum: decoded.apart_checksum, repair, to_keep }
    }
}

/// A file of the store, and what could be read of it.
struct Candidate {
    bytes: Vec<u8>,
    decoded: Result<Decoded, FormatError>,
}

impl Candidate {
    fn new(kind: FileKind, bytes: Vec<u8>, schema: &Schema) -> Self {
        Self { decoded: decode_as(kind, &bytes, schema), bytes }
    }

    fn whole(&self) -> Option<&Decoded> {
        self.decoded.as_ref().ok().filter(|decoded| decoded.is_whole())
    }

    fn is_newer(&self) -> bool {
        matches!(self.decoded, Err(FormatError::Newer(_)))
    }

    /// A whole file that is used is kept only if it is of an earlier version.
    fn keep_if_old(&self) -> Option<ToKeep> {
        let version = self.whole()?.version;
        (version < VERSION).then(|| self.keep(KeptBecause::Version(version), true))
    }

    fn keep(&self, because: KeptBecause, is_redundant: bool) -> ToKeep {
        ToKeep { because, bytes: self.bytes.clone(), is_redundant }
    }

    /// Keeps aside a last good copy that recovery did not use.
    fn keep_unused(&self) -> ToKeep {
        match self.whole() {
            Some(_) => self.keep(KeptBecause::OlderCopy, false),
            None => self.keep(KeptBecause::Damaged, false),
        }
    }
}

/// `last_good` is read only if it is needed.
pub fn recover(
    kind: FileKind,
    schema: &Schema,
    stored: Option<&[u8]>,
    last_good: &dyn Fn() -> io::Result<Option<Vec<u8>>>,
) -> Result<Recovered, SaveError> {
    let stored = stored.map(|bytes| Candidate::new(kind, bytes.into(), schema));
    if stored.as_ref().is_some_and(Candidate::is_newer) {
        return Err(SaveError::Newer);
    }
    let whole = stored.as_ref().and_then(Candidate::whole);
    if let Some(proven) = whole.filter(|whole| whole.has_checksum()) {
        return Ok(Recovered::new(proven, None, Vec::new()));
    }
    let copy = last_good()?.map(|bytes| Candidate::new(kind, bytes, schema));
    if whole.is_none() && copy.as_ref().is_some_and(Candidate::is_newer) {
        return Err(SaveError::Newer);
    }
    let restored = copy.as_ref().and_then(|copy| restore(stored.as_ref(), copy));
    let accepted = || accept(stored.as_ref()?, copy.as_ref());
    Ok(restored.or_else(accepted).unwrap_or_else(|| salvage(stored, copy, schema)))
}

/// The good copy, if the save is missing or unreadable, or is that copy after some damage.
fn restore(stored: Option<&Candidate>, copy: &Candidate) -> Option<Recovered> {
    let good = copy.whole()?;
    let readable = stored.and_then(|stored| stored.decoded.as_ref().ok());
    if readable.is_some_and(|readable| !readable.is_damaged_form_of(good)) {
        return None;
    }
    let damaged = stored.map(|stored| stored.keep(KeptBecause::Damaged, true));
    let repair = if stored.is_some() { Repair::Restored } else { Repair::Refilled };
    let to_keep = damaged.into_iter().chain(copy.keep_if_old()).collect();
    Some(Recovered::new(good, Some(repair), to_keep))
}

/// Accepts a save that looks whole but has no checksum to prove it. A copy that differs is kept.
fn accept(stored: &Candidate, copy: Option<&Candidate>) -> Option<Recovered> {
    let accepted = stored.whole()?;
    let differs = |copy: &&Candidate| copy.whole().is_none_or(|whole| whole.save != accepted.save);
    let other_copy = copy.filter(differs).map(Candidate::keep_unused);
    let to_keep = stored.keep_if_old().into_iter().chain(other_copy).collect();
    Some(Recovered::new(accepted, None, to_keep))
}

/// The good parts of a damaged save, with the others from the copy where it has them.
fn salvage(stored: Option<Candidate>, copy: Option<Candidate>, schema: &Schema) -> Recovered {
    let mut to_keep = Vec::from_iter(stored.iter().map(|it| it.keep(KeptBecause::Damaged, false)));
    let readable_copy = copy.as_ref().and_then(|copy| copy.decoded.as_ref().ok());
    let mended =
        stored.and_then(|stored| stored.decoded.ok()).and_then(|damaged| match readable_copy {
            Some(copy) => decode_with_fallback(damaged, copy, schema).ok(),
            None => Some(damaged),
        });
    let salvaged = mended.as_ref().or(readable_copy);
    let good = copy.as_ref().and_then(Candidate::whole);
    let repair = match salvaged {
        Some(it) if good.is_some_and(|good| good.save == it.save) => Some(Repair::Restored),
        Some(_) => Some(Repair::PartLost),
        None if to_keep.is_empty() && copy.is_none() => None,
        None => Some(Repair::StartedAnew),
    };
    if repair != Some(Repair::Restored) {
        to_keep.extend(copy.as_ref().map(Candidate::keep_unused));
    }
    match salvaged {
        Some(salvaged) => Recovered::new(salvaged, repair, to_keep),
        None => Recovered { save: Save::new(schema), apart_checksum: None, repair, to_keep },
    }
}
