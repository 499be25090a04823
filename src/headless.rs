//! The whole game with no display, for tests and for programs that play it.

use std::io;

use bevy::prelude::*;

use crate::flow::launch::Launch;
use crate::flow::screen::AfterProgram;
use crate::{console, flow, window};

/// Starts Hunch with no display.
///
/// ```
/// let said = hunch::Headless::at("#classic/test").terminal(b"5\n2\nno\n")?;
/// assert!(said.contains("Match 1: 1 to 10, win, 2 guesses"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Headless {
    launch: Option<Launch>,
}

impl Headless {
    /// Opens what a page address such as `#classic/CODE` names, or else the hub.
    pub fn at(address: &str) -> Self {
        Self { launch: Launch::from_address(address) }
    }

    /// Plays as `--console` does on `input`, and returns what was printed, without colour.
    pub fn terminal(self, input: impl AsRef<[u8]>) -> io::Result<String> {
        let after = if self.launch.is_some() { AfterProgram::Exit } else { AfterProgram::Hub };
        let mut app = flow::bare_app(self.launch);
        app.insert_resource(after);
        let mut output = anstream::StripStream::new(Vec::new());
        console::play(app, input.as_ref(), &mut output)?;
        String::from_utf8(output.into_inner()).map_err(io::Error::other)
    }

    /// The window's app, with its real dialogs and stage but no renderer. It follows the size of
    /// its primary `Window`, takes Bevy's input messages, and describes itself through AccessKit.
    pub fn window(self) -> App {
        window::offscreen::app(self.launch)
    }
}
