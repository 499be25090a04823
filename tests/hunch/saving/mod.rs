//! Saves and profiles, against real files.

mod accounts;
mod files;
mod nothing_lost;
#[cfg(feature = "window")]
mod profiles;
mod two_windows;
