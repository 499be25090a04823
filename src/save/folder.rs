//! Saves as files in a folder.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use super::store::Store;
use crate::common::words::t;

/// `None` on a system that has no folder for a user's data.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("HUNCH_DATA_DIR").filter(|path| !path.is_empty());
        let usual = || Some(directories::ProjectDirs::from("", "", "Hunch")?.data_dir().into());
        Self(chosen.map(PathBuf::from).or_else(usual))
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.0.as_ref().ok_or_else(|| io::Error::other(t!("store-no-folder")))?.join(name))
    }
}

impl Store for Folder {
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(self.path("")?)?;
        let file = File::create(self.path("lock")?)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path(name)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    /// Under the lock one spare name serves every writer, so a kill leaves no litter that grows.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let spare = self.path("writing.tmp")?;
        let mut file = File::create(&spare)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(spare, self.path(name)?)
    }
}
