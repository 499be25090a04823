//! Somewhere to keep named bytes.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;

/// A name in a store, and how much it holds.
pub struct Stored {
    pub name: String,
    pub size: usize,
}

pub trait Store: Send + Sync {
    /// Keeps every other Hunch out, until the result is dropped.
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Writes atomically: whatever happens, either the old bytes or the new ones are left whole.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&mut self, name: &str) -> io::Result<()>;

    fn list(&self) -> io::Result<Vec<Stored>>;

    /// The most that all its contents may come to, if it has a limit of its own.
    fn quota(&self) -> Option<usize> {
        None
    }
}

/// A store in memory, which forgets everything when the app ends.
#[derive(Default, Clone)]
pub struct Memory {
    pub contents: BTreeMap<String, Vec<u8>>,
    pub quota: Option<usize>,
}

impl Store for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let others = self.contents.iter().filter(|(other, _)| *other != name);
        let total = others.map(|(_, held)| held.len()).sum::<usize>() + bytes.len();
        if self.quota.is_some_and(|quota| total > quota) {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        self.contents.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.contents.remove(name);
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<Stored>> {
        let all = self.contents.iter();
        Ok(all.map(|(name, held)| Stored { name: name.clone(), size: held.len() }).collect())
    }

    fn quota(&self) -> Option<usize> {
        self.quota
    }
}
