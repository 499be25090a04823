//! Finds out that there is no display, or no graphics driver.

use std::panic::{self, AssertUnwindSafe};

use crate::common::errors::LocalizedError;
use crate::common::words::t;

#[derive(Debug)]
pub enum Missing {
    Display,
    GraphicsDriver,
}

impl LocalizedError for Missing {
    fn message(&self) -> String {
        match self {
            Self::Display => t!("no-display"),
            Self::GraphicsDriver => t!("no-graphics-driver"),
        }
    }
}

/// Bevy reports both lacks only by panicking while its plugins are added. Asking the system first
/// would start the graphics driver twice, and slow every launch.
pub fn catch<T>(set_up: impl FnOnce() -> T) -> Result<T, Missing> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let opened = panic::catch_unwind(AssertUnwindSafe(set_up));
    panic::set_hook(usual_hook);
    opened.map_err(|cause| {
        let message = (cause.downcast_ref::<String>().map(String::as_str))
            .or(cause.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        let mentions = |words: &[&str]| words.iter().any(|word| message.contains(word));
        if mentions(&["event loop", "xkbcommon"]) {
            Missing::Display
        } else if mentions(&["GPU", "wgpu", "Device"]) {
            Missing::GraphicsDriver
        } else {
            panic!("the window could not be set up: {message}")
        }
    })
}
