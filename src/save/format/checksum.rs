//! Shows that a save was changed by something other than Hunch, even where the result is a
//! possible save: one that lacks a day, say.

use crc::{CRC_32_ISO_HDLC, Crc, Digest};
use serde_json::Value;

pub const KEY: &str = "checksum";
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Covers every key and value but the checksum itself. Layout, the order of keys and the spelling
/// of numbers do not count, so an editor may reformat the file.
pub fn of(save: &Value) -> u32 {
    let mut digest = CRC.digest();
    for (key, value) in save.as_object().into_iter().flatten() {
        if key != KEY {
            add_text(&mut digest, key);
            add_value(&mut digest, value);
        }
    }
    digest.finalize()
}

/// The stored checksum. There is none before version 3, or where somebody has set it to null.
pub fn stored_in(save: &Value) -> Option<u64> {
    save.get(KEY)?.as_u64()
}

pub fn is_right(save: &Value) -> bool {
    stored_in(save).is_some_and(|stored| stored == u64::from(of(save)))
}

fn add_text(digest: &mut Digest<u32>, text: &str) {
    digest.update(b"\"");
    digest.update(text.as_bytes());
    digest.update(b"\"");
}

fn add_value(digest: &mut Digest<u32>, value: &Value) {
    match value {
        Value::Null => digest.update(b"n"),
        Value::Bool(true) => digest.update(b"t"),
        Value::Bool(false) => digest.update(b"f"),
        // Adding zero makes -0 the same as 0.
        Value::Number(number) => {
            digest.update(&(number.as_f64().unwrap_or_default() + 0.0).to_le_bytes());
        }
        Value::String(text) => add_text(digest, text),
        Value::Array(items) => {
            digest.update(b"[");
            for item in items {
                add_value(digest, item);
            }
            digest.update(b"]");
        }
        // serde_json keeps a map sorted by key.
        Value::Object(entries) => {
            digest.update(b"{");
            for (key, value) in entries {
                add_text(digest, key);
                add_value(digest, value);
            }
            digest.update(b"}");
        }
    }
}
