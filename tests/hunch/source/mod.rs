//! Checks that read the source itself: its imports, and its words.

mod files;
mod imports;
mod words;
