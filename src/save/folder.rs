//! Saves as files in a folder.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::exchange::write_atomically;
use super::store::{Store, Stored};
use crate::common::words::t;

pub struct Folder {
    /// `None` on a system that has no folder for a user's data.
    path: Option<PathBuf>,
    /// False on a file system that has no locks, such as some network drives.
    has_locks: bool,
}

impl Folder {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: Some(path.into()), has_locks: true }
    }

    pub fn of_user() -> Self {
        let chosen = std::env::var_os("HUNCH_DATA_DIR").filter(|path| !path.is_empty());
        let usual = || Some(directories::ProjectDirs::from("", "", "Hunch")?.data_dir().into());
        Self { path: chosen.map(PathBuf::from).or_else(usual), has_locks: true }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.path.as_ref().ok_or_else(|| io::Error::other(t!("store-no-folder")))?.join(name))
    }
}

impl Store for Folder {
    /// Takes the file lock. Where there are no locks it carries on without one, as Cargo does.
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(self.path("")?)?;
        let file = File::create(self.path("lock")?)?;
        self.has_locks = file.lock().is_ok();
        Ok(Box::new(file))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(name)?;
        make_private(&path);
        match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    /// Writes a temporary file and renames it. Under the lock every writer uses the same temporary
    /// name, so killed processes do not pile up files.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if !self.has_locks {
            return write_atomically(&self.path(name)?, bytes);
        }
        let spare = self.path("writing.tmp")?;
        let mut file = File::create(&spare)?;
        make_private(&spare);
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(spare, self.path(name)?)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name)?)
    }

    fn list(&self) -> io::Result<Vec<Stored>> {
        let stored = |file: io::Result<fs::DirEntry>| {
            let file = file?;
            let name = file.file_name().to_string_lossy().into();
            Ok(Stored { name, size: file.metadata().map_or(0, |facts| facts.len() as usize) })
        };
        fs::read_dir(self.path("")?)?.map(stored).collect()
    }
}

/// Restricts a file to its owner, as a save holds emails and password hashes. Failure is ignored,
/// because some file systems have no modes.
#[cfg(unix)]
fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let Ok(facts) = fs::metadata(path) else { return };
    let mode = facts.permissions().mode();
    if mode & 0o077 != 0 {
        _ = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700));
    }
}

/// Does nothing: outside Unix, the user's data folder is private already.
#[cfg(not(unix))]
fn make_private(_: &Path) {}
