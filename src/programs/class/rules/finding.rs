//! Finds every result in a text, such as a whole chat, or an email whose lines are wrapped and quoted.

use percent_encoding::percent_decode_str;

use super::record::{HEAD_LENGTH, Record, RecordError, declared_length};

pub const MOST_BYTES: usize = 4 << 20;

const MARK: &str = "result/";

/// Each result in the order of the text, or what is wrong with it.
pub fn find_all(text: &str) -> Vec<Result<Record, RecordError>> {
    // Mail programs put a link inside a link of their own.
    let text = percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase();
    let find = |(at, _): (usize, &str)| {
        let read = Record::read(&data_at(&text[at + MARK.len()..]));
        // With no `#`, the word may be anybody's.
        (read.is_ok() || text[..at].ends_with('#')).then_some(read)
    };
    text.match_indices(MARK).filter_map(find).collect()
}

/// The result that `text` starts with. It knows its length, so it can be followed over a line's end.
fn data_at(mut text: &str) -> String {
    let mut data = String::new();
    loop {
        let wanted = declared_length(&data).unwrap_or(HEAD_LENGTH).saturating_sub(data.len());
        let run = text.bytes().take(wanted).take_while(u8::is_ascii_alphanumeric).count();
        data.push_str(&text[..run]);
        text = &text[run..];
        match after_line_end(text) {
            _ if wanted == 0 => return data,
            _ if run > 0 => {}
            Some(next) => text = next,
            None => return data,
        }
    }
}

/// The next line without its quotation marks, if `text` is at the end of a line.
fn after_line_end(text: &str) -> Option<&str> {
    let next = text.trim_start_matches([' ', '=']).strip_prefix(['\r', '\n'])?;
    Some(next.trim_start_matches(['\r', '\n', '>', ' ', '\t']))
}
