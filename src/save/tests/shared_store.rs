//! A store that a test can still look into while a save uses it.

use std::collections::BTreeMap;
use std::io;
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
    is_read_only: bool,
}

impl SharedStore {
    pub fn holding(files: &[(&str, &[u8])]) -> Self {
        let store = Self::default();
        for (name, bytes) in files {
            store.memory().contents.insert((*name).into(), bytes.to_vec());
        }
        store
    }

    pub fn with_quota(self, quota: usize) -> Self {
        self.memory().quota = Some(quota);
        self
    }

    pub fn read_only(self) -> Self {
        Self { is_read_only: true, ..self }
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
        self.memory().read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_read_only {
            return Err(io::ErrorKind::ReadOnlyFilesystem.into());
        }
        self.memory().write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.memory().remove(name)
    }

    fn list(&self) -> io::Result<Vec<Stored>> {
        self.memory().list()
    }

    fn quota(&self) -> Option<usize> {
        self.memory().quota()
    }
}
