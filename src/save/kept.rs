//! Copies of the save that are kept aside, each under a name such as `damaged-2.json`.

use std::io;

use super::format::current::{Account, Save};
use super::format::{FileKind, Schema, decode_as, without_profile};
use super::store::Store;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeptBecause {
    /// An import replaced it.
    Replaced,
    Damaged,
    /// It was the last good copy, and held something that the save did not.
    OlderCopy,
    /// It is of an earlier version of the format, which an older release can still open.
    Version(u64),
}

impl KeptBecause {
    fn prefix(self) -> String {
        match self {
            Self::Replaced => "replaced".into(),
            Self::Damaged => "damaged".into(),
            Self::OlderCopy => "older-copy".into(),
            Self::Version(version) => format!("version-{version}"),
        }
    }

    fn from_prefix(prefix: &str) -> Option<Self> {
        match prefix.strip_prefix("version-") {
            Some(version) => version.parse().ok().map(Self::Version),
            None => [Self::Replaced, Self::Damaged, Self::OlderCopy]
                .into_iter()
                .find(|because| because.prefix() == prefix),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeptCopy {
    pub because: KeptBecause,
    /// Counts up from 1, for each reason.
    pub number: usize,
}

impl KeptCopy {
    pub fn file_name(self) -> String {
        format!("{}-{}.json", self.because.prefix(), self.number)
    }

    fn from_file_name(name: &str) -> Option<Self> {
        let (prefix, number) = name.strip_suffix(".json")?.rsplit_once('-')?;
        let copy =
            Self { because: KeptBecause::from_prefix(prefix)?, number: number.parse().ok()? };
        (copy.file_name() == name).then_some(copy)
    }

    /// Reads the copy. If it is of only one of the save's two files, the rest comes from `own`.
    /// `None` if it is damaged, as damage could have taken a password off a profile.
    pub(super) fn open(self, store: &dyn Store, schema: &Schema, own: &Save) -> Option<Save> {
        let bytes = store.read(&self.file_name()).ok()??;
        let read = |kind| decode_as(kind, &bytes, schema).ok().filter(|it| it.damaged.is_empty());
        Some(match read(FileKind::Save) {
            Some(whole) if whole.apart_checksum.is_none() => whole.save,
            Some(rest) => Save { apart: own.apart.clone(), ..rest.save },
            None => Save { apart: read(FileKind::Apart)?.save.apart, ..own.clone() },
        })
    }
}

/// The kept copies, sorted by their reason and then the newest first.
pub fn list(store: &dyn Store) -> io::Result<Vec<KeptCopy>> {
    let stored = store.list()?;
    let mut copies: Vec<_> =
        stored.iter().filter_map(|file| KeptCopy::from_file_name(&file.name)).collect();
    copies.sort_by_key(|copy| (copy.because, std::cmp::Reverse(copy.number)));
    Ok(copies)
}

/// Keeps nothing new if the newest copy for this reason is the same.
pub fn keep(store: &mut dyn Store, because: KeptBecause, bytes: &[u8]) -> io::Result<KeptCopy> {
    let newest = list(store)?.into_iter().find(|copy| copy.because == because);
    if let Some(newest) = newest
        && store.read(&newest.file_name())?.as_deref() == Some(bytes)
    {
        return Ok(newest);
    }
    let number = newest.map_or(1, |newest| newest.number.saturating_add(1));
    let copy = KeptCopy { because, number };
    store.write(&copy.file_name(), bytes)?;
    Ok(copy)
}

/// Takes a profile out of every copy.
pub fn remove_profile(store: &mut dyn Store, account: &Account) -> io::Result<()> {
    for copy in list(store)? {
        let bytes = store.read(&copy.file_name())?.unwrap_or_default();
        if let Some(rest) = without_profile(&bytes, account) {
            store.write(&copy.file_name(), &rest)?;
        }
    }
    Ok(())
}
