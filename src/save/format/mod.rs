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

pub use codec::{Decoded, FormatError, MOST_BYTES, Scope, decode, decode_with_fallback, encode};
pub use parts::{Part, Parts};
pub use redaction::without_profile;
pub use section::{Owner, Schema, Section, SectionType};
pub use v3 as current;
