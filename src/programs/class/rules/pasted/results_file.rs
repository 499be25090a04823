//! The text of a file that holds results.

use std::io::{self, Read};

use crate::common::parsing::decoding::as_utf8;

pub const MOST_BYTES: usize = 4 << 20;

/// How zip, gzip, 7z and RAR files start. A Word or Excel file is a zip.
const ARCHIVES: [&[u8]; 4] = [b"PK\x03\x04", b"\x1F\x8B", b"7z\xBC\xAF", b"Rar!\x1A"];
/// How PDF, PNG and JPEG files start.
const PICTURES: [&[u8]; 3] = [b"%PDF-", b"\x89PNG", b"\xFF\xD8\xFF"];

#[derive(Debug)]
pub enum FileError {
    Unreadable(io::Error),
    TooLarge,
    Archive,
    Picture,
}

impl From<io::Error> for FileError {
    fn from(why: io::Error) -> Self {
        Self::Unreadable(why)
    }
}

/// Results are plain letters, so they are found whatever the file's other words are saved as.
pub fn read(file: impl Read) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    as_utf8(file).take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let is_one_of = |starts: &[&[u8]]| starts.iter().any(|start| bytes.starts_with(start));
    match bytes.len() {
        _ if is_one_of(&ARCHIVES) => Err(FileError::Archive),
        _ if is_one_of(&PICTURES) => Err(FileError::Picture),
        ..=MOST_BYTES => Ok(String::from_utf8_lossy(&bytes).into()),
        _ => Err(FileError::TooLarge),
    }
}
