//! Checks that read the source itself: its imports, and its words.

mod files;
mod imports;
pub mod messages;
mod translations;
mod words;
