//! Bytes as text, for every file that Hunch reads.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The same text in UTF-8, with no byte-order mark. Some Windows tools save UTF-16, with a mark.
pub fn as_utf8(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// The whole text. It is an error if the bytes are not text.
pub fn read_text(bytes: impl Read) -> io::Result<String> {
    io::read_to_string(as_utf8(bytes))
}
