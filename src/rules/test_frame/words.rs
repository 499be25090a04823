//! Cuts a stream of bytes into words and line ends, in constant memory.

/// No number is this long, so the rest of a longer word need not be kept.
const LONGEST_WORD: usize = 200;

pub enum Piece<'a> {
    Word(&'a str),
    LineEnd,
}

#[derive(Default)]
pub struct Words {
    encoding: Encoding,
    /// The first byte of a pair: of UTF-16, or of what may be its byte-order mark.
    held: Option<u8>,
    word: Vec<u8>,
    was_carriage_return: bool,
}

#[derive(Default, Clone, Copy)]
enum Encoding {
    #[default]
    Unknown,
    Utf8,
    /// What `>` writes in Windows PowerShell.
    Utf16(fn([u8; 2]) -> u16),
}

impl Words {
    pub fn feed<E>(
        &mut self,
        bytes: &[u8],
        take: &mut impl FnMut(Piece) -> Result<(), E>,
    ) -> Result<(), E> {
        for &byte in bytes {
            match (self.encoding, self.held.take()) {
                (Encoding::Utf8, _) => self.push(byte, take)?,
                (_, None) => self.held = Some(byte),
                (Encoding::Utf16(unit), Some(first)) => {
                    let symbol = char::from_u32(unit([first, byte]).into()).unwrap_or('?');
                    for byte in symbol.encode_utf8(&mut [0; 4]).bytes() {
                        self.push(byte, take)?;
                    }
                }
                (Encoding::Unknown, Some(first)) => match [first, byte] {
                    [0xFF, 0xFE] => self.encoding = Encoding::Utf16(u16::from_le_bytes),
                    [0xFE, 0xFF] => self.encoding = Encoding::Utf16(u16::from_be_bytes),
                    start => {
                        self.encoding = Encoding::Utf8;
                        self.feed(&start, take)?;
                    }
                },
            }
        }
        Ok(())
    }

    /// Ends the last line, which may have no line end of its own.
    pub fn finish<E>(&mut self, take: &mut impl FnMut(Piece) -> Result<(), E>) -> Result<(), E> {
        self.push(b'\r', take)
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
