//! Cuts a stream of bytes into words and line ends, in constant memory.

use encoding_rs::{Decoder, UTF_8};

/// No number is this long, so the rest of a longer word need not be kept.
const LONGEST_WORD: usize = 200;

pub enum Piece<'a> {
    Word(&'a str),
    LineEnd,
}

pub struct Words {
    /// A byte-order mark overrules UTF-8, as `>` writes UTF-16 in Windows PowerShell.
    decoder: Decoder,
    word: Vec<u8>,
    was_carriage_return: bool,
}

impl Default for Words {
    fn default() -> Self {
        Self { decoder: UTF_8.new_decoder(), word: Vec::new(), was_carriage_return: false }
    }
}

impl Words {
    pub fn feed<E>(
        &mut self,
        bytes: &[u8],
        take: &mut impl FnMut(Piece) -> Result<(), E>,
    ) -> Result<(), E> {
        self.decode(bytes, false).bytes().try_for_each(|byte| self.push(byte, take))
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        _ = self.decoder.decode_to_string(bytes, &mut text, is_last);
        text
    }

    /// Ends the last line, which may have no line end of its own.
    pub fn finish<E>(&mut self, take: &mut impl FnMut(Piece) -> Result<(), E>) -> Result<(), E> {
        self.decode(&[], true).bytes().chain([b'\r']).try_for_each(|byte| self.push(byte, take))
    }

    fn push<E>(
        &mut self,
        byte: u8,
        take: &mut impl FnMut(Piece) -> Result<(), E>,
    ) -> Result<(), E> {
        let follows_return = std::mem::replace(&mut self.was_carriage_return, byte == b'\r');
        if !b"\n\r \t,;[]\"".contains(&byte) {
            if self.word.len() < LONGEST_WORD {
                self.word.push(byte);
            }
            return Ok(());
        }
        if !self.word.is_empty() {
            if self.word.len() == LONGEST_WORD {
                self.word.extend(b"...");
            }
            take(Piece::Word(String::from_utf8_lossy(&self.word).trim_matches('\'')))?;
            self.word.clear();
        }
        if byte == b'\r' || (byte == b'\n' && !follows_return) {
            take(Piece::LineEnd)?;
        }
        Ok(())
    }
}
