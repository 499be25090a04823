//! Bytes as text, for every file that Hunch reads. `encoding_rs` would do this, but it would bring
//! the tables of every other encoding into the page.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

const CHUNK_BYTES: usize = 8 << 10;
/// In UTF-16, the first of the two units that some characters take.
const HIGH_SURROGATES: Range<u16> = 0xD800..0xDC00;

/// The same text in UTF-8, with no byte-order mark. Some Windows tools save UTF-16, with a mark.
pub fn as_utf8(bytes: impl Read) -> impl Read {
    Utf8Reader { source: bytes, encoding: None, undecoded: Vec::new(), ready: VecDeque::new() }
}

/// The whole text. It is an error if the bytes are not text.
pub fn read_text(bytes: impl Read) -> io::Result<String> {
    io::read_to_string(as_utf8(bytes))
}

/// The whole text, with U+FFFD for whatever is not text.
pub fn lossy_text(bytes: &[u8]) -> String {
    let mut text = Vec::new();
    as_utf8(bytes).read_to_end(&mut text).expect("a slice can always be read");
    String::from_utf8_lossy(&text).into()
}

#[derive(Clone, Copy)]
enum Encoding {
    /// The bytes pass through unchecked.
    Utf8,
    /// Holds the function that joins two bytes in the file's order.
    Utf16(fn([u8; 2]) -> u16),
}

struct Utf8Reader<R> {
    source: R,
    /// `None` until the first read.
    encoding: Option<Encoding>,
    /// The start of a character that the end of a chunk has cut in two.
    undecoded: Vec<u8>,
    ready: VecDeque<u8>,
}

impl<R: Read> Utf8Reader<R> {
    fn read_byte_order_mark(&mut self) -> io::Result<Encoding> {
        let mut start = Vec::new();
        self.source.by_ref().take(3).read_to_end(&mut start)?;
        let mut utf16 = |join: fn([u8; 2]) -> u16| {
            self.undecoded.extend(&start[2..]);
            Encoding::Utf16(join)
        };
        Ok(match start[..] {
            [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
            [0xEF, 0xBB, 0xBF] => Encoding::Utf8,
            _ => {
                self.ready = start.into();
                Encoding::Utf8
            }
        })
    }

    fn decode_chunk(&mut self, join: fn([u8; 2]) -> u16) -> io::Result<()> {
        let mut chunk = self.source.by_ref().take(CHUNK_BYTES as u64);
        let is_last = chunk.read_to_end(&mut self.undecoded)? < CHUNK_BYTES;
        let mut units: Vec<_> = self.undecoded.as_chunks().0.iter().copied().map(join).collect();
        units.pop_if(|unit| !is_last && HIGH_SURROGATES.contains(unit));
        self.undecoded.drain(..units.len() * 2);
        let mut text = String::from_utf16_lossy(&units);
        if is_last && self.undecoded.pop().is_some() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.ready = text.into_bytes().into();
        Ok(())
    }
}

impl<R: Read> Read for Utf8Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.encoding.is_none() {
            self.encoding = Some(self.read_byte_order_mark()?);
        }
        match self.encoding {
            _ if !self.ready.is_empty() => {}
            Some(Encoding::Utf16(join)) => self.decode_chunk(join)?,
            _ => return self.source.read(buffer),
        }
        self.ready.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_gives_the_same_text_wherever_a_chunk_ends() {
        for start in ["", "a", "aé"] {
            for text in [start.to_owned(), start.to_owned() + &"🎲".repeat(CHUNK_BYTES)] {
                let marked = format!("\u{FEFF}{text}");
                let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
                    assert_eq!(read_text(bytes).unwrap(), text);
                }
            }
        }
    }

    #[test]
    fn what_is_not_text_is_marked_and_the_rest_is_kept() {
        assert_eq!(lossy_text(b"\xFF\xFE\x00\xD8a\x00b"), "\u{FFFD}a\u{FFFD}");
        assert_eq!(lossy_text(b"caf\xE9!"), "caf\u{FFFD}!");
        assert!(read_text(&b"caf\xE9!"[..]).is_err());
    }
}
