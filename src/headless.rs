//! The whole game with no display, for tests and for programs that play it.

use std::io;
use std::path::Path;
use std::time::SystemTime;

use bevy::prelude::*;

use crate::common::language::Language;
use crate::programs::CATALOGUE;
use crate::save::{Folder, Saves};
use crate::shell::clock::calendar::{Calendar, Today};
use crate::shell::launch::opening::OpenRequest;
use crate::shell::screen::AfterProgram;
use crate::shell::settings::language::LanguageRule;
use crate::{console, shell};

/// Starts Hunch with no display.
///
/// ```
/// let said = hunch::Headless::at("#classic/test").terminal(b"5\n2\nno\n")?;
/// assert!(said.contains("Match 1: 1 to 10, win, 2 guesses"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Headless {
    address: String,
    language: LanguageRule,
    saves: Saves,
    calendar: Calendar,
}

impl Headless {
    /// Opens what a page address such as `#classic/CODE` names, or else the hub. It saves nothing,
    /// speaks English, and follows the system's clock.
    pub fn at(address: &str) -> Self {
        let calendar = Calendar(Box::new(Today::now));
        let language = LanguageRule::Fixed(Language::ENGLISH);
        Self {
            address: address.into(),
            language,
            saves: Saves::in_memory(CATALOGUE.schema()),
            calendar,
        }
    }

    /// Speaks this language, as `--lang` does. It fails if Hunch does not have it.
    pub fn in_language(self, tag: &str) -> io::Result<Self> {
        let language = Language::named(tag);
        let unknown = || io::Error::new(io::ErrorKind::InvalidInput, tag);
        Ok(Self { language: LanguageRule::Fixed(language.ok_or_else(unknown)?), ..self })
    }

    /// Chooses its language as a real window does on a system with this locale, such as `de_AT`.
    pub fn on_system(self, locale: &str) -> Self {
        Self { language: LanguageRule::for_window(None, [locale.into()]), ..self }
    }

    /// Uses the save in this folder, as `HUNCH_DATA_DIR` does.
    pub fn saving_in(self, folder: impl AsRef<Path>) -> Self {
        Self { saves: Saves::open(Folder::at(folder.as_ref()), CATALOGUE.schema()), ..self }
    }

    /// Takes the date from `clock`, in a POSIX time zone such as `EST5EDT,M3.2.0,M11.1.0`.
    pub fn with_clock(
        self,
        time_zone: &str,
        clock: impl Fn() -> SystemTime + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let zone = jiff::tz::TimeZone::posix(time_zone).map_err(io::Error::other)?;
        Ok(Self { calendar: Calendar(Box::new(move || Today::at(clock(), &zone))), ..self })
    }

    /// Plays as `--console` does on `input`, and returns what was printed, without colour.
    pub fn terminal(self, input: impl AsRef<[u8]>) -> io::Result<String> {
        let mut app = self.equip(shell::bare_app(CATALOGUE));
        let after = match app.world().resource::<OpenRequest>() {
            OpenRequest::Program(_) | OpenRequest::Again(_) => AfterProgram::Exit,
            OpenRequest::Hub | OpenRequest::BadAddress(_) => AfterProgram::Hub,
        };
        app.insert_resource(after);
        let mut output = anstream::StripStream::new(Vec::new());
        console::play(app, input.as_ref(), &mut output)?;
        String::from_utf8(output.into_inner()).map_err(io::Error::other)
    }

    /// The window's app, with its real dialogs and stage but no renderer. It follows the size of
    /// its primary `Window`, takes Bevy's input messages, and describes itself through AccessKit.
    #[cfg(feature = "window")]
    pub fn window(self) -> App {
        self.equip(crate::window::engine::offscreen::app(CATALOGUE))
    }

    /// Starts again in an app that [`window`](Self::window) made, which is far quicker than making
    /// another. The window keeps its size, and Random Lab the throws of its die.
    #[doc(hidden)] // For the tests alone. It is no part of the API.
    #[cfg(feature = "window")]
    pub fn restart(self, app: &mut App) {
        // Whatever is running ends with the save that it began with.
        app.insert_resource(OpenRequest::Hub).update();
        *app = self.equip(std::mem::replace(app, App::empty()));
    }

    fn equip(self, mut app: App) -> App {
        self.language.language(&self.saves).speak();
        app.insert_resource(OpenRequest::for_link(&self.address, CATALOGUE))
            .insert_resource(self.language)
            .insert_resource(self.saves)
            .insert_resource(self.calendar);
        app
    }
}
