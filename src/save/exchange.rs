//! Exported saves, as files that the player names.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::Saves;
use super::format::{MOST_BYTES, Save};

/// An error is a clause that names the file and the cause.
pub fn export(saves: &Saves, path: &Path) -> Result<(), String> {
    let refuse =
        |why: &dyn ToString| format!("{} cannot be written: {}", path.display(), why.to_string());
    let is_other_work = path.is_file()
        && read(path).is_ok_and(|old| !old.is_empty() && Save::decode(&old).is_err());
    if is_other_work {
        return Err(refuse(&"it already holds something other than a save"));
    }
    fs::write(path, saves.export().map_err(|why| refuse(&why))?).map_err(|why| refuse(&why))
}

pub fn import(saves: &mut Saves, path: &Path) -> Result<(), String> {
    let refuse =
        |why: &dyn ToString| format!("{} cannot be imported: {}", path.display(), why.to_string());
    saves.import(&read(path).map_err(|why| refuse(&why))?).map_err(|why| refuse(&why))
}

/// Reads only enough to see that a file is too large.
fn read(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
