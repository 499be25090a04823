//! Reads a save from its files and writes it to them, each only when it has changed.

use std::io;

use super::apart::ApartFile;
use super::error::{Repair, SaveError};
use super::format::current::Save;
use super::format::{Encoded, FileKind, Schema, Scope, encode, encode_apart, encode_without_apart};
use super::kept::{self, KeptBecause, KeptCopy};
use super::recovery::{ToKeep, recover};
use super::room::{self, APART, LAST_GOOD, LAST_GOOD_APART, RESERVE, SAVE};
use super::store::Store;

pub struct Files {
    pub store: Box<dyn Store>,
    pub schema: Schema,
    /// What the player has yet to be told.
    pub errors: Vec<SaveError>,
    /// Whether the latest write failed.
    pub cannot_save: bool,
    /// What the save's own file held when it was last read or written, once it has been.
    seen: Option<Option<Vec<u8>>>,
    /// What must be kept aside before the next write.
    to_keep: Vec<ToKeep>,
    apart: ApartFile,
    /// The largest save that fitted when the store was last measured. A browser can only be
    /// measured by reading all that it holds, so not every write does that.
    room: usize,
}

impl Files {
    pub fn new(store: Box<dyn Store>, schema: Schema) -> Self {
        Self {
            apart: ApartFile::absent(Save::new(&schema).apart),
            store,
            schema,
            errors: Vec::new(),
            cannot_save: false,
            seen: None,
            to_keep: Vec::new(),
            room: 0,
        }
    }

    pub fn are_read(&self) -> bool {
        self.seen.is_some()
    }

    /// Takes in what another Hunch has written. The sections apart are read only if it changed them.
    pub fn load(&mut self, save: &mut Save) -> Result<(), SaveError> {
        let bytes = self.store.read(SAVE)?;
        if self.seen.as_ref() == Some(&bytes) {
            return Ok(());
        }
        self.take_in(bytes, self.apart.checksum, save)
    }

    /// Also finds what anything else has done to the sections apart.
    pub fn load_all(&mut self, save: &mut Save) -> Result<(), SaveError> {
        self.measure_room();
        if self.are_read() && self.store.read(APART)? != self.apart.seen {
            return self.take_in(self.store.read(SAVE)?, None, save);
        }
        self.load(save)
    }

    /// `known` is the checksum of sections apart that need not be read again.
    fn take_in(
        &mut self,
        bytes: Option<Vec<u8>>,
        known: Option<u32>,
        save: &mut Save,
    ) -> Result<(), SaveError> {
        let last_good = || self.store.read(LAST_GOOD);
        let found = recover(FileKind::Save, &self.schema, bytes.as_deref(), &last_good)?;
        let mut apart_repair = None;
        if known.is_none() || known != found.apart_checksum {
            (self.apart, apart_repair) = ApartFile::read(&*self.store, &self.schema, &found)?;
            save.apart = self.apart.sections.clone();
            if found.apart_checksum.is_some() && self.apart.checksum.is_none() {
                self.errors.push(SaveError::ApartMissing);
            }
        }
        *save = Save { apart: save.apart.clone(), ..found.save };
        self.to_keep = found.to_keep;
        self.seen = Some(bytes);
        if found.repair.is_none() && apart_repair.is_none() {
            return Ok(());
        }
        let repaired = self.write_repairs(save, [found.repair, apart_repair]);
        repaired.inspect_err(|_| self.errors.push(SaveError::Unrepaired))
    }

    pub fn write(&mut self, save: &Save) -> Result<(), SaveError> {
        let mut apart_repair = None;
        if self.apart.lacks(&save.apart) {
            apart_repair = self.apart.check(&*self.store, &self.schema)?;
        }
        self.write_repairs(save, [None, apart_repair])
    }

    /// For when the sections apart cannot be written, which must not stop play from being saved.
    pub fn write_all_but_apart(&mut self, save: &Save) -> Result<(), SaveError> {
        if !self.apart.lacks(&save.apart) {
            return Ok(());
        }
        let save = Save { apart: self.apart.sections.clone(), ..save.clone() };
        self.keep_aside(self.to_keep.clone(), &save)?;
        self.to_keep.clear();
        self.write_files(&save, None)
    }

    /// Keeps aside what would be lost, writes, and tells the repairs of the save's own file and of
    /// the one apart.
    fn write_repairs(
        &mut self,
        save: &Save,
        repairs: [Option<Repair>; 2],
    ) -> Result<(), SaveError> {
        let damaged = self.keep_aside(self.to_keep.clone(), save)?;
        self.to_keep.clear();
        let damaged_apart = self.keep_aside(self.apart.to_keep.clone(), save)?;
        self.apart.to_keep.clear();
        self.write_files(save, self.apart_to_write(save))?;
        // They are equal by now. Once they are shared too, comparing them costs nothing.
        self.apart.sections = save.apart.clone();
        self.cannot_save = false;
        let [repair, mut apart_repair] = repairs;
        apart_repair.take_if(|same| *same == Repair::Refilled && repair == Some(*same));
        for (repair, damaged) in [(repair, damaged), (apart_repair, damaged_apart)] {
            let file = damaged.map(KeptCopy::file_name);
            self.errors.extend(repair.map(|repair| SaveError::Repaired(repair, file)));
        }
        Ok(())
    }

    fn apart_to_write(&self, save: &Save) -> Option<Encoded> {
        self.apart.lacks(&save.apart).then(|| encode_apart(&save.apart))
    }

    /// The save's own file, and the size of both files together.
    fn encode(&self, save: &Save, apart: Option<&Encoded>) -> (Vec<u8>, usize) {
        let bytes = match apart.map(|apart| apart.checksum).or(self.apart.checksum) {
            Some(checksum) => encode_without_apart(save, checksum),
            None => encode(save, Scope::Everybody),
        };
        let size = bytes.len() + apart.map_or(self.apart.size(), |apart| apart.bytes.len());
        (bytes, size)
    }

    /// The save's own file, as it would be written now.
    pub fn copy_of_own_file(&self, save: &Save) -> Vec<u8> {
        self.encode(save, None).0
    }

    fn write_files(&mut self, save: &Save, apart: Option<Encoded>) -> Result<(), SaveError> {
        let (bytes, size) = self.encode(save, apart.as_ref());
        // A save that is too large already may still shrink.
        if size > self.stored_size() && !self.has_room_for(size) {
            return Err(SaveError::Full);
        }
        if let Some(apart) = &apart {
            self.start_writing_apart(apart)?;
        }
        self.store.write(SAVE, &bytes)?;
        if let Some(apart) = apart {
            self.apart.write_second(&mut *self.store, apart, save.apart.clone());
        }
        // The save itself is safe by now, and the next write tries the copy again.
        _ = self.store.write(LAST_GOOD, &bytes);
        self.seen = Some(Some(bytes));
        Ok(())
    }

    /// A quota may leave no room to start, as when an earlier version's save and its good copy both
    /// still hold these sections. Then that copy makes way, until the end of this write.
    fn start_writing_apart(&mut self, apart: &Encoded) -> io::Result<()> {
        let first_try = self.apart.write_first(&mut *self.store, apart);
        if first_try.is_ok() || self.store.quota().is_none() {
            return first_try;
        }
        let last_good = self.store.read(LAST_GOOD)?;
        if self.seen.as_ref() == Some(&last_good) {
            self.store.remove(LAST_GOOD)?;
        }
        self.apart.write_copy_last();
        self.apart.write_first(&mut *self.store, apart)
    }

    /// Whether `new` leaves room for ordinary play, or else is no larger than `old`.
    pub fn may_grow(&mut self, old: &Save, new: &Save) -> bool {
        let size = self.size_of(new);
        self.has_room_for(size + RESERVE) || size <= self.size_of(old)
    }

    pub fn size_of(&self, save: &Save) -> usize {
        self.encode(save, self.apart_to_write(save).as_ref()).1
    }

    fn stored_size(&self) -> usize {
        self.seen.iter().flatten().map(Vec::len).sum::<usize>() + self.apart.size()
    }

    fn has_room_for(&mut self, size: usize) -> bool {
        if size > self.room {
            self.measure_room();
        }
        size <= self.room
    }

    fn measure_room(&mut self) {
        self.room = room::largest_save(&*self.store);
    }

    pub fn keep(&mut self, because: KeptBecause, bytes: &[u8]) -> io::Result<KeptCopy> {
        let copy = kept::keep(&mut *self.store, because, bytes)?;
        self.measure_room();
        Ok(copy)
    }

    /// Returns the first damaged file that it kept.
    fn keep_aside(&mut self, all: Vec<ToKeep>, save: &Save) -> Result<Option<KeptCopy>, SaveError> {
        let mut damaged = None;
        for ToKeep { because, bytes, is_redundant } in all {
            let size = self.size_of(save).max(bytes.len());
            if !is_redundant || room::fits_beside(&*self.store, size, bytes.len()) {
                let copy = self.keep_unless_full(because, &bytes)?;
                damaged = damaged.or((because == KeptBecause::Damaged).then_some(copy));
            }
        }
        Ok(damaged)
    }

    /// Where a quota leaves no room for a third copy, the good copy makes way until the next write.
    fn keep_unless_full(
        &mut self,
        because: KeptBecause,
        bytes: &[u8],
    ) -> Result<KeptCopy, SaveError> {
        let first_try = self.keep(because, bytes);
        if first_try.is_ok() || self.store.quota().is_none() {
            return Ok(first_try?);
        }
        for copy in [LAST_GOOD, LAST_GOOD_APART] {
            if self.store.read(copy)?.as_deref() == Some(bytes) {
                self.store.remove(copy)?;
                return Ok(self.keep(because, bytes)?);
            }
        }
        Err(SaveError::Full)
    }
}
