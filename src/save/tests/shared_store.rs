//! A store that a test can still look into while a save uses it.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use crate::programs::CATALOGUE;
use crate::save::format::decode;
use crate::save::store::{Memory, Store, Stored};
use crate::save::{Save, Saves};

pub const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/save-version-1.json");
pub const VERSION_2: &[u8] = include_bytes!("../../../tests/fixtures/save-version-2.json");
pub const VERSION_3: &[u8] = include_bytes!("../../../tests/fixtures/save-version-3.json");

pub fn save_in(bytes: &[u8]) -> Save {
    decode(bytes, &CATALOGUE.schema()).unwrap().save
}

#[derive(Clone, Default)]
pub struct SharedStore {
    memory: Arc<Mutex<Memory>>,
    /// How many more files may be written or removed, if there is a limit.
    writes_left: Option<Arc<AtomicUsize>>,
    bytes_moved: Arc<AtomicUsize>,
}

impl SharedStore {
    pub fn holding(files: &[(&str, &[u8])]) -> Self {
        let store = Self::default();
        for (name, bytes) in files {
            store.put(name, *bytes);
        }
        store
    }

    pub fn with_quota(self, quota: usize) -> Self {
        self.memory().quota = Some(quota);
        self
    }

    pub fn read_only(self) -> Self {
        self.killed_after(0)
    }

    /// The same files, as a process sees them that is killed after so many writes.
    pub fn killed_after(&self, writes: usize) -> Self {
        Self { writes_left: Some(Arc::new(writes.into())), ..self.clone() }
    }

    /// Another store, which starts with the same files.
    pub fn copied(&self) -> Self {
        Self { memory: Arc::new(self.memory().clone().into()), ..Self::default() }
    }

    /// The bytes that were read and written since this was last asked.
    pub fn take_bytes_moved(&self) -> usize {
        self.bytes_moved.swap(0, Relaxed)
    }

    /// Changes a file as something other than Hunch would, whatever the quota.
    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.memory().contents.insert(name.into(), bytes.into());
    }

    pub fn delete(&self, name: &str) {
        self.memory().contents.remove(name).unwrap();
    }

    fn take_write(&self) -> io::Result<()> {
        let Some(left) = &self.writes_left else { return Ok(()) };
        let taken = left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        taken.map(drop).map_err(|_| io::ErrorKind::ReadOnlyFilesystem.into())
    }

    pub fn open(&self) -> Saves {
        Saves::open(self.clone(), CATALOGUE.schema())
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.memory().contents.clone()
    }

    pub fn has_file_with(&self, bytes: &[u8]) -> bool {
        self.memory().contents.values().any(|held| held == bytes)
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap()
    }
}

impl Store for SharedStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let bytes = self.memory().read(name)?;
        self.bytes_moved.fetch_add(bytes.as_ref().map_or(0, Vec::len), Relaxed);
        Ok(bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.take_write()?;
        self.bytes_moved.fetch_add(bytes.len(), Relaxed);
        self.memory().write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.take_write()?;
        self.memory().remove(name)
    }

    /// As in a browser, it reads each file to learn its size.
    fn list(&self) -> io::Result<Vec<Stored>> {
        let stored = self.memory().list()?;
        self.bytes_moved.fetch_add(stored.iter().map(|file| file.size).sum(), Relaxed);
        Ok(stored)
    }

    fn quota(&self) -> Option<usize> {
        self.memory().quota()
    }
}
