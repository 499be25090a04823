//! One file for each version of the save. A version that has been released never changes.

mod codec;
mod migration;
mod parts;
mod v1;
pub mod v2;

pub use codec::{Decoded, FormatError, MOST_BYTES, decode, encode};
pub use v2 as current;
