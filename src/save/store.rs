//! Somewhere to keep named bytes.

use std::any::Any;
use std::collections::HashMap;
use std::io;

pub trait Store: Send + Sync {
    /// Keeps every other Hunch out, until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Leaves the old bytes or the new ones, whole, whatever happens.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
}

/// Forgets everything when the app ends.
#[derive(Default)]
pub struct Memory(HashMap<String, Vec<u8>>);

impl Store for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(name.into(), bytes.into());
        Ok(())
    }
}
