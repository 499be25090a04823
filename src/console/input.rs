//! Reads one line, in bounded memory.

use std::io::{self, BufRead, Read};

pub const LONGEST: usize = 1000;
/// Room for the longest line in four-byte characters, and its CR LF.
const MOST_BYTES: usize = LONGEST * 4 + 2;

#[derive(Debug, PartialEq)]
pub enum Line {
    Text(String),
    TooLong,
    NotText,
    End,
}

pub fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MOST_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Line::End);
    }
    if bytes.len() == MOST_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Line::TooLong);
    }
    Ok(match str::from_utf8(&bytes).map(|text| text.trim_end_matches(['\r', '\n'])) {
        Err(_) => Line::NotText,
        Ok(text) if text.chars().count() > LONGEST => Line::TooLong,
        Ok(text) => Line::Text(text.into()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_in_characters_and_spares_the_next_line() {
        let longest = "𝟕".repeat(LONGEST);
        let text = format!("{longest}\r\n{longest}7\n{}\n5", "7".repeat(LONGEST + 1));
        let mut input = text.as_bytes();
        let mut next = || read_line(&mut input).unwrap();
        assert_eq!(next(), Line::Text(longest));
        assert_eq!([next(), next()], [Line::TooLong, Line::TooLong]);
        assert_eq!([next(), next()], [Line::Text("5".into()), Line::End]);
    }
}
