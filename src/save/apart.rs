//! The file of the sections that are stored apart, and its good copy.
//!
//! The save names the checksum of the one that goes with it. A change is written to one of the two
//! files, then to the save, and then to the other. So wherever a kill falls, the sections that the
//! save names are there, and the old or the new state is whole.

use std::io;

use super::error::{Repair, SaveError};
use super::format::{Decoded, Encoded, FileKind, FormatError, Schema, Sections, decode, decode_as};
use super::kept::KeptBecause;
use super::recovery::{Recovered, ToKeep, recover};
use super::room::{APART, LAST_GOOD, LAST_GOOD_APART};
use super::store::Store;

pub struct ApartFile {
    /// The sections as they were last read or written.
    pub sections: Sections,
    /// What the save names. `None` while the sections have no file that is known to hold them.
    pub checksum: Option<u32>,
    /// What the file held when it was last read or written.
    pub seen: Option<Vec<u8>>,
    /// What must be kept aside before the next write.
    pub to_keep: Vec<ToKeep>,
    /// The file or its copy does not hold `sections`, so the next write must put that right.
    is_stale: bool,
    /// The copy may be all that holds `sections`, so it must be written last.
    needs_copy: bool,
}

impl ApartFile {
    /// For sections that have no file yet.
    pub fn absent(sections: Sections) -> Self {
        Self {
            is_stale: !sections.is_empty(),
            sections,
            checksum: None,
            seen: None,
            to_keep: Vec::new(),
            needs_copy: false,
        }
    }

    /// Reads the sections that go with `save`, and says what repair that took.
    pub fn read(
        store: &dyn Store,
        schema: &Schema,
        save: &Recovered,
    ) -> Result<(Self, Option<Repair>), SaveError> {
        let seen = store.read(APART)?;
        let named = save.apart_checksum;
        if !save.save.apart.is_empty() {
            return Ok((Self::overruled(seen, save.save.apart.clone(), schema)?, None));
        }
        // A copy that nothing else vouches for is from a first write that was cut short.
        let is_expected = seen.is_some() || named.is_some();
        let copy = if is_expected { store.read(LAST_GOOD_APART)? } else { None };
        if seen.is_none() && copy.is_none() {
            return Ok((Self::absent(save.save.apart.clone()), None));
        }
        let mut found = recover(FileKind::Apart, schema, seen.as_deref(), &|| Ok(copy.clone()))?;
        let is_another = found.repair.is_none()
            && found.apart_checksum.is_some_and(|checksum| Some(checksum) != named);
        let mut needs_copy = false;
        if (seen.is_none() || is_another)
            && let Some(good) = copy.as_ref().and_then(|copy| if_named(copy, named, schema))
        {
            needs_copy = true;
            if was_cut_short(store, named, schema)? {
                found = Recovered::new(&good, None, Vec::new());
            } else if let Some(another) = &seen {
                found = Recovered::new(&good, Some(Repair::Restored), vec![damaged(another)]);
            }
        }
        let is_paired = named.is_some() && found.apart_checksum == named;
        let file = Self {
            sections: found.save.apart,
            checksum: named,
            is_stale: found.repair.is_some() || !is_paired || seen != copy,
            seen,
            to_keep: found.to_keep,
            needs_copy,
        };
        // The rest of the save is as it was, so nothing starts anew.
        let is_lost = found.repair == Some(Repair::StartedAnew);
        Ok((file, if is_lost { Some(Repair::PartLost) } else { found.repair }))
    }

    /// A save of an earlier version holds the sections itself, as does an export that is put in the
    /// save's place. A file that holds others is kept aside.
    fn overruled(
        seen: Option<Vec<u8>>,
        sections: Sections,
        schema: &Schema,
    ) -> Result<Self, SaveError> {
        let mut to_keep = Vec::new();
        if let Some(bytes) = &seen {
            match whole(bytes, schema)? {
                Some(same) if same.save.apart == sections => {}
                Some(_) => {
                    to_keep.push(ToKeep { because: KeptBecause::OlderCopy, ..damaged(bytes) })
                }
                None => to_keep.push(damaged(bytes)),
            }
        }
        Ok(Self { seen, to_keep, ..Self::absent(sections) })
    }

    /// Whether the files must be written for the store to hold `sections`.
    pub fn lacks(&self, sections: &Sections) -> bool {
        self.is_stale || self.sections != *sections
    }

    pub fn size(&self) -> usize {
        self.seen.as_ref().map_or(0, Vec::len)
    }

    /// A change does not read the file unless the save names another. So before it is written over,
    /// this looks whether something other than Hunch has changed it.
    pub fn check(
        &mut self,
        store: &dyn Store,
        schema: &Schema,
    ) -> Result<Option<Repair>, SaveError> {
        let now = store.read(APART)?;
        if now == self.seen {
            return Ok(None);
        }
        let repair = match &now {
            None => Repair::Refilled,
            Some(bytes) => {
                let checksum = whole(bytes, schema)?.and_then(|whole| whole.apart_checksum);
                if checksum.is_some() && checksum == self.checksum {
                    self.needs_copy = false;
                    self.seen = now;
                    return Ok(None);
                }
                self.to_keep.push(damaged(bytes));
                Repair::Restored
            }
        };
        self.seen = now;
        self.is_stale = true;
        self.needs_copy = true;
        Ok(Some(repair))
    }

    /// Makes the next write start with the file itself, as there is no room to start with the copy.
    pub fn write_copy_last(&mut self) {
        self.needs_copy = true;
    }

    /// The write that comes before the save's.
    pub fn write_first(&mut self, store: &mut dyn Store, new: &Encoded) -> io::Result<()> {
        self.is_stale = true;
        if !self.needs_copy {
            return store.write(LAST_GOOD_APART, &new.bytes);
        }
        store.write(APART, &new.bytes)?;
        self.seen = Some(new.bytes.clone());
        Ok(())
    }

    /// The write that comes after the save's. The sections are safe by now, even if it fails.
    pub fn write_second(&mut self, store: &mut dyn Store, new: Encoded, sections: Sections) {
        self.sections = sections;
        self.checksum = Some(new.checksum);
        if self.needs_copy {
            _ = store.write(LAST_GOOD_APART, &new.bytes);
            self.needs_copy = false;
        } else if store.write(APART, &new.bytes).is_ok() {
            self.seen = Some(new.bytes);
        } else {
            self.needs_copy = true;
        }
        self.is_stale = self.needs_copy;
    }
}

fn damaged(bytes: &[u8]) -> ToKeep {
    ToKeep { because: KeptBecause::Damaged, bytes: bytes.into(), is_redundant: false }
}

/// `None` if the file is damaged.
fn whole(bytes: &[u8], schema: &Schema) -> Result<Option<Decoded>, SaveError> {
    match decode_as(FileKind::Apart, bytes, schema) {
        Err(FormatError::Newer(_)) => Err(SaveError::Newer),
        decoded => Ok(decoded.ok().filter(Decoded::is_whole)),
    }
}

/// The file, if it is whole and is the one that the save names.
fn if_named(bytes: &[u8], named: Option<u32>, schema: &Schema) -> Option<Decoded> {
    whole(bytes, schema).ok()?.filter(|whole| named.is_some() && whole.apart_checksum == named)
}

/// The save's good copy is written last of all, so after a kill it does not name the new file yet.
fn was_cut_short(store: &dyn Store, named: Option<u32>, schema: &Schema) -> io::Result<bool> {
    let last_good = store.read(LAST_GOOD)?.and_then(|bytes| decode(&bytes, schema).ok());
    Ok(last_good.and_then(|last_good| last_good.apart_checksum) != named)
}
