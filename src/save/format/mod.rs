//! One module for each version of the save. A version that has been released never changes.

mod checksum;
mod codec;
mod migration;
mod parts;
mod redaction;
mod section;
mod v1;
mod v2;
pub mod v3;

pub use codec::{
    Decoded, Encoded, FileKind, FormatError, MOST_BYTES, Scope, decode, decode_as,
    decode_with_fallback, encode, encode_apart, encode_without_apart,
};
pub use parts::{Part, Parts};
pub use redaction::without_profile;
pub use section::{Owner, Schema, Section, SectionType, Sections};
pub use v3 as current;
