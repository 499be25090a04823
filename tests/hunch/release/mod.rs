//! What was released, recorded from commit d5455e0. A change that fails here breaks a promise:
//! mend the change, and leave the recording as it is.

mod api;
mod json;
mod transcripts;
#[cfg(feature = "window")]
mod window;
