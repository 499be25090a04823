//! The project's own files.

use std::path::{Path, PathBuf};

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
pub const SAMPLE_SAVE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/save-version-1.json");

/// Every file under a folder of the project, at any depth, in order.
pub fn files_under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries
        .flat_map(|path| if path.is_dir() { files_under(path) } else { vec![path] })
        .collect();
    files.sort();
    files
}
