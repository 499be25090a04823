//! A file as text, with its start in hand to be studied.

use std::io::{self, Read};

use crate::common::parsing::decoding::as_utf8;

pub const HEAD_BYTES: usize = 256 << 10;

pub struct Input {
    /// The whole file, if it has fewer than [`HEAD_BYTES`].
    pub start: Vec<u8>,
    pub rest: Box<dyn Read + Send + Sync>,
    pub sheets: Vec<String>,
}

impl Input {
    pub fn of_text(bytes: impl Read + Send + Sync + 'static) -> io::Result<Self> {
        let mut text = as_utf8(bytes);
        let mut start = Vec::new();
        text.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut start)?;
        // A terminal that has ended its input would be asked again.
        let rest = text.take(if start.len() < HEAD_BYTES { 0 } else { u64::MAX });
        Ok(Self { start, rest: Box::new(rest), sheets: Vec::new() })
    }
}
