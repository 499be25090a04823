//! Exported saves, as files that the player names.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::format::MOST_BYTES;
use super::format::current::Save;
use super::saves::Saves;
use crate::common::causes::Cause;
use crate::common::words::t;

/// An error is a clause that names the file and the cause.
pub fn export(saves: &Saves, path: &Path) -> Result<(), String> {
    let refuse = |cause: String| t!("export-failed", file = path.display().to_string(), cause);
    if path.is_file() {
        let old = read(path).map_err(|why| refuse(why.clause()))?;
        if !old.is_empty() && Saves::check(&old).is_err() {
            return Err(refuse(t!("export-other-work")));
        }
    }
    let bytes = saves.export().map_err(|why| refuse(why.clause()))?;
    write_whole(path, &bytes).map_err(|why| refuse(why.clause()))
}

/// The save in a file, checked and ready to be imported.
pub fn open(path: &Path) -> Result<Save, String> {
    let refuse = |cause| t!("import-failed", file = path.display().to_string(), cause);
    Saves::check(&read(path).map_err(|why| refuse(why.clause()))?)
        .map_err(|why| refuse(why.clause()))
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
