//! What travels in a link. `docs/classes.md` gives each format.

pub mod code;
#[allow(missing_docs, reason = "only the tests and a benchmark see it from outside")]
pub mod record;
pub mod title;
