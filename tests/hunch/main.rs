//! One test binary, because each would link all of Bevy. No test needs a display.
//! Those that drive the dialogs are in modules behind the `window` feature.

mod command_line;
#[cfg(feature = "window")]
mod dialogs;
mod languages;
mod programs;
mod release;
mod saving;
mod source;
mod support;
