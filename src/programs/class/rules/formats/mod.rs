//! What is sent or saved. `docs/classes.md` and `docs/saves.md` give each format.

pub mod code;
#[allow(missing_docs, reason = "only the tests and a benchmark see it from outside")]
pub mod record;
pub mod saved_board;
pub mod title;
