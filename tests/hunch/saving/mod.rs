//! Saves and profiles, against real files.

mod accounts;
mod files;
mod nothing_lost;
#[cfg(feature = "window")]
mod profiles;
mod teaching;
mod two_windows;
#[cfg(feature = "window")]
mod year;
