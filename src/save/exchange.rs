//! Exported saves, as files that the player names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::format::{MOST_BYTES, Schema};
use super::transfer::Exported;
use crate::common::errors::{AnyError, LocalizedError};
use crate::common::words::t;

/// Why a file could not be exported to, or imported.
#[derive(Debug)]
pub enum ExchangeError {
    Export(PathBuf, io::Error),
    /// An export would overwrite something that is not a save.
    NotASave(PathBuf),
    Import(PathBuf, AnyError),
}

impl LocalizedError for ExchangeError {
    fn message(&self) -> String {
        let (Self::Export(path, _) | Self::NotASave(path) | Self::Import(path, _)) = self;
        let file = path.display().to_string();
        match self {
            Self::Export(_, why) => t!("export-failed", file, cause = why.message()),
            Self::NotASave(_) => t!("export-failed", file, cause = t!("export-other-work")),
            Self::Import(_, why) => t!("import-failed", file, cause = why.message()),
        }
    }
}

/// Writes an export. A save that is already at `path` is kept beside it, and its new path returned.
pub fn export(
    exported: &Exported,
    path: &Path,
    schema: &Schema,
) -> Result<Option<PathBuf>, ExchangeError> {
    let failed = |why| ExchangeError::Export(path.into(), why);
    let old = if path.is_file() { read(path).map_err(failed)? } else { Vec::new() };
    if !old.is_empty() && Exported::read(&old, schema).is_err() {
        return Err(ExchangeError::NotASave(path.into()));
    }
    write_keeping_old(path, &exported.to_bytes(), &old).map_err(failed)
}

fn write_keeping_old(path: &Path, new: &[u8], old: &[u8]) -> io::Result<Option<PathBuf>> {
    if old.is_empty() || old == new {
        return write_atomically(path, new).map(|()| None);
    }
    let beside = unused_path_beside(path);
    write_atomically(&beside, old)?;
    // If this fails, the old file is still in its place, and needs no copy.
    write_atomically(path, new).inspect_err(|_| _ = fs::remove_file(&beside))?;
    Ok(Some(beside))
}

/// `backup.old-1.json` for `backup.json`, or the next number that is free.
fn unused_path_beside(path: &Path) -> PathBuf {
    let mut paths = (1..).map(|number| path.with_extension(format!("old-{number}.json")));
    paths.find(|path| path.symlink_metadata().is_err()).expect("there are more numbers than files")
}

/// The save in a file, checked and ready to be imported.
pub fn open(path: &Path, schema: &Schema) -> Result<Exported, ExchangeError> {
    let bytes = read(path).map_err(|why| ExchangeError::Import(path.into(), why.into()))?;
    Exported::read(&bytes, schema).map_err(|why| ExchangeError::Import(path.into(), why.into()))
}

/// Reads only enough to see that a file is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes atomically: either the new file is whole, or the old one is untouched.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A pipe or a device holds nothing to lose, and a rename would replace it.
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let mut spare = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    spare.as_file_mut().write_all(bytes)?;
    spare.as_file().sync_data()?;
    Ok(spare.persist(path).map(drop)?)
}
