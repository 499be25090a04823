//! Exported saves, as files that the player names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::format::MOST_BYTES;
use super::transfer::Exported;
use crate::common::errors::LocalizedError;
use crate::common::words::t;

/// A save that is at `path` already is kept beside it, and its new path is returned. An error is a
/// clause that names the file and the cause.
pub fn export(exported: &Exported, path: &Path) -> Result<Option<PathBuf>, String> {
    let refuse = |cause: String| t!("export-failed", file = path.display().to_string(), cause);
    let mut old = Vec::new();
    if path.is_file() {
        old = read(path).map_err(|why| refuse(why.message()))?;
    }
    if !old.is_empty() && Exported::read(&old).is_err() {
        return Err(refuse(t!("export-other-work")));
    }
    write_keeping_old(path, &exported.to_bytes(), &old).map_err(|why| refuse(why.message()))
}

fn write_keeping_old(path: &Path, new: &[u8], old: &[u8]) -> io::Result<Option<PathBuf>> {
    if old.is_empty() || old == new {
        return write_whole(path, new).map(|()| None);
    }
    let beside = unused_path_beside(path);
    write_whole(&beside, old)?;
    // If this fails, the old file is still in its place, and needs no copy.
    write_whole(path, new).inspect_err(|_| _ = fs::remove_file(&beside))?;
    Ok(Some(beside))
}

/// `backup.old-1.json` for `backup.json`, or the next number that is free.
fn unused_path_beside(path: &Path) -> PathBuf {
    let mut paths = (1..).map(|number| path.with_extension(format!("old-{number}.json")));
    paths.find(|path| path.symlink_metadata().is_err()).expect("there are more numbers than files")
}

/// The save in a file, checked and ready to be imported.
pub fn open(path: &Path) -> Result<Exported, String> {
    let refuse = |cause| t!("import-failed", file = path.display().to_string(), cause);
    let bytes = read(path).map_err(|why| refuse(why.message()))?;
    Exported::read(&bytes).map_err(|why| refuse(why.message()))
}

/// Reads only enough to see that a file is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Leaves the new file whole, or the old one untouched.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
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
