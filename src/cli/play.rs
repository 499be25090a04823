//! `hunch` and `hunch PROGRAM`: play in a window if one can open, and else in the terminal.

use std::io;

use bevy::app::App;

use super::values::{code, one_of, text};
use crate::common::code::GameCode;
use crate::common::errors::LocalizedError;
use crate::common::language::Language;
use crate::common::words::t;
use crate::save::{Folder, Saves};
use crate::shell::catalogue::command_error::{CommandError, complain};
use crate::shell::catalogue::start::{Arguments, Parameter};
use crate::shell::catalogue::{Catalogue, CommandContext, Entry};
use crate::shell::clock::calendar::{Calendar, Today};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::platform::PlaysAlong;
use crate::shell::screen::AfterProgram;
use crate::shell::settings::language::LanguageRule;
use crate::{console, shell};

#[derive(clap::Parser)]
#[command(name = "hunch", version, about, args_conflicts_with_subcommands = true)]
pub struct Play {
    #[arg(value_parser = text)]
    program: Option<String>,
    /// Play in the terminal
    #[arg(long)]
    console: bool,
    /// Play the game with this code (Classic, unless a program is named)
    #[arg(long, value_name = "CODE", value_parser = code)]
    seed: Option<GameCode>,
    /// Play an earlier Daily
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
    /// Play a puzzle, such as balloons-3, today, 2026-01-31 or toll/3-1-4, or a level of Devious
    #[arg(long, value_name = "LEVEL", value_parser = text)]
    level: Option<String>,
    /// In the terminal, make the guesses of the lesson yourself
    #[arg(long)]
    play: bool,
}

/// The entries that `hunch NAME` opens. One that takes a text has a command of its own.
pub fn named_entries(catalogue: Catalogue) -> Vec<Entry> {
    let mut entries = catalogue.entries();
    entries.retain(|entry| !entry.takes(Parameter::Text));
    entries
}

impl Play {
    fn request(&self, catalogue: Catalogue) -> Result<OpenRequest, CommandError> {
        let arguments = Arguments {
            code: self.seed.clone(),
            date: self.date.clone(),
            level: self.level.clone(),
            ..Arguments::default()
        };
        let entry = match &self.program {
            Some(name) => {
                let entry = one_of(name, &named_entries(catalogue), |entry| entry.name);
                CommandError::blaming("PROGRAM", entry)?
            }
            None if arguments.is_empty() => return Ok(OpenRequest::Hub),
            None => catalogue.lead(),
        };
        let name = entry.name;
        if self.level.is_some() && !entry.takes(Parameter::Level) {
            return Err(CommandError::of_argument("--level", t!("takes-no-level", name)));
        }
        if self.seed.is_some() && !entry.takes(Parameter::Code) {
            return Err(CommandError::of_argument("--seed", t!("takes-no-code", name)));
        }
        if self.date.is_some() && !entry.takes(Parameter::Date) {
            return Err(CommandError::of_argument("--date", t!("takes-no-date")));
        }
        // clap has checked `--seed`, so only `--date` or `--level` can still be wrong.
        let flag = if self.date.is_some() { "--date" } else { "--level" };
        let launch = CommandError::blaming(flag, Launch::read(entry, arguments, catalogue))?;
        CommandError::blaming(flag, launch.check_date(Today::now().date))?;
        Ok(OpenRequest::Program(launch))
    }
}

pub fn run(play: Play, context: CommandContext) -> Result<(), CommandError> {
    let session = Session {
        request: play.request(context.catalogue)?,
        after: if play.program.is_some() { AfterProgram::Exit } else { AfterProgram::Hub },
        is_in_terminal: play.console,
        context,
    };
    session.run(|app| {
        if play.play {
            app.insert_resource(PlaysAlong);
        }
    })
}

/// One run of the game.
pub struct Session {
    request: OpenRequest,
    after: AfterProgram,
    is_in_terminal: bool,
    context: CommandContext,
}

impl Session {
    /// A session that exits when the launched program ends.
    pub fn of(launch: Launch, is_in_terminal: bool, context: CommandContext) -> Self {
        let request = OpenRequest::Program(launch);
        Self { request, after: AfterProgram::Exit, is_in_terminal, context }
    }

    /// `prepare` may add resources before the first frame.
    pub fn run(self, prepare: impl Fn(&mut App)) -> Result<(), CommandError> {
        let CommandContext { catalogue, language } = self.context;
        let equipped = |mut app: App, language: LanguageRule| {
            app.insert_resource(language)
                .insert_resource(self.after)
                .insert_resource(self.request.clone())
                .insert_resource(Saves::open(Folder::of_user(), catalogue.schema()))
                .insert_resource(Calendar(Box::new(Today::now)));
            prepare(&mut app);
            app
        };
        let fits_terminal = match &self.request {
            OpenRequest::Program(launch) => launch.check_terminal(),
            _ => Ok(()),
        };
        #[cfg(feature = "window")]
        if !self.is_in_terminal {
            match crate::window::desktop::open(catalogue) {
                Ok(app) => {
                    let language = LanguageRule::for_window(language, sys_locale::get_locales());
                    let exit = equipped(app, language).run();
                    return exit.is_success().then_some(()).ok_or(CommandError::AlreadyReported);
                }
                Err(missing) if fits_terminal.is_err() => complain(&missing.message()),
                Err(missing) => complain(&t!("carries-on", cause = missing.message())),
            }
        }
        fits_terminal.map_err(CommandError::arguments)?;
        // Scripts read the terminal, so it follows neither the system nor the save.
        let language = LanguageRule::Fixed(language.unwrap_or(Language::ENGLISH));
        let app = equipped(shell::bare_app(catalogue), language);
        Ok(console::play(app, io::stdin().lock(), anstream::stdout().lock())?)
    }
}
