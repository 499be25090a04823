//! The whole game with no display, for tests and for programs that play it.

use std::io;
use std::path::Path;
use std::time::SystemTime;

use bevy::prelude::*;

use crate::flow::calendar::Calendar;
use crate::flow::launch::Launch;
use crate::flow::screen::AfterProgram;
use crate::save::{Folder, Saves};
use crate::{console, flow, window};

/// Starts Hunch with no display.
///
/// ```
/// let said = hunch::Headless::at("#classic/test").terminal(b"5\n2\nno\n")?;
/// assert!(said.contains("Match 1: 1 to 10, win, 2 guesses"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Headless {
    launch: Option<Launch>,
    saves: Saves,
    calendar: Calendar,
}

impl Headless {
    /// Opens what a page address such as `#classic/CODE` names, or else the hub. It saves nothing,
    /// and follows the system's clock.
    pub fn at(address: &str) -> Self {
        let calendar = Calendar::following(jiff::Zoned::now);
        Self { launch: Launch::from_address(address), saves: Saves::default(), calendar }
    }

    /// Uses the save in this folder, as `HUNCH_DATA_DIR` does.
    pub fn saving_in(self, folder: impl AsRef<Path>) -> Self {
        Self { saves: Saves::open(Folder(Some(folder.as_ref().into()))), ..self }
    }

    /// Takes the date from `clock`, in a POSIX time zone such as `EST5EDT,M3.2.0,M11.1.0`.
    pub fn with_clock(
        self,
        time_zone: &str,
        clock: impl Fn() -> SystemTime + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let zone = jiff::tz::TimeZone::posix(time_zone).map_err(io::Error::other)?;
        let now =
            move || jiff::Timestamp::try_from(clock()).unwrap_or_default().to_zoned(zone.clone());
        Ok(Self { calendar: Calendar::following(now), ..self })
    }

    /// Plays as `--console` does on `input`, and returns what was printed, without colour.
    pub fn terminal(self, input: impl AsRef<[u8]>) -> io::Result<String> {
        let after = if self.launch.is_some() { AfterProgram::Exit } else { AfterProgram::Hub };
        let mut app = flow::bare_app(self.launch);
        app.insert_resource(after).insert_resource(self.saves).insert_resource(self.calendar);
        let mut output = anstream::StripStream::new(Vec::new());
        console::play(app, input.as_ref(), &mut output)?;
        String::from_utf8(output.into_inner()).map_err(io::Error::other)
    }

    /// The window's app, with its real dialogs and stage but no renderer. It follows the size of
    /// its primary `Window`, takes Bevy's input messages, and describes itself through AccessKit.
    pub fn window(self) -> App {
        let mut app = window::offscreen::app(self.launch);
        app.insert_resource(self.saves).insert_resource(self.calendar);
        app
    }
}
