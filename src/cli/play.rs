//! `hunch` and `hunch PROGRAM`: play in a window if one can open, and else in the terminal.

use std::io;

use bevy::app::App;

use super::failure::{Failure, complain};
use super::values::{code, one_of, text};
use crate::common::code::GameCode;
use crate::common::errors::LocalizedError;
use crate::common::language::Language;
use crate::common::number::read_integer;
use crate::common::words::t;
use crate::programs::CATALOGUE;
use crate::save::{Folder, Saves};
use crate::shell::catalogue::{Entry, Takes};
use crate::shell::clock::calendar::{Calendar, Today, check_is_open, read_day};
use crate::shell::launch::opening::OpenRequest;
use crate::shell::launch::{Launch, Start};
use crate::shell::platform::PlaysAlong;
use crate::shell::screen::AfterProgram;
use crate::shell::settings::language::LanguageRule;
use crate::{console, shell};

#[derive(clap::Args)]
pub struct Play {
    #[arg(value_parser = program, help = super::help::program())]
    program: Option<Entry>,
    /// Play in the terminal
    #[arg(long)]
    console: bool,
    /// Play the game with this code (Classic, unless a program is named)
    #[arg(long, value_name = "CODE", value_parser = code)]
    seed: Option<GameCode>,
    /// Play an earlier Daily
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
    /// Play a puzzle, such as balloons-3, today or 2026-01-31, or a level of Devious
    #[arg(long, value_name = "LEVEL", value_parser = text)]
    level: Option<String>,
    /// In the terminal, make the guesses of the lesson yourself
    #[arg(long)]
    play: bool,
}

fn program(value: &str) -> Result<Entry, String> {
    let entries: Vec<_> = CATALOGUE.entries().into_iter().filter(Entry::opens_by_name).collect();
    one_of(value, &entries, |entry| entry.name)
}

fn request(play: &Play) -> Result<OpenRequest, Failure> {
    let entry = play.program.unwrap_or_else(|| CATALOGUE.lead());
    if let Some(name) = &play.level {
        let checked = entry.check_level(name, Today::now().date);
        checked.map_err(|why| Failure::of_argument("--level", why))?;
    }
    let start = match (&play.seed, &play.date) {
        (Some(_), _) if !entry.takes_code() => {
            return Err(Failure::of_argument("--seed", t!("takes-no-code", name = entry.name)));
        }
        (_, Some(_)) if !matches!(entry.takes, Takes::Day) => {
            return Err(Failure::of_argument("--date", t!("takes-no-date")));
        }
        (_, Some(date)) => {
            let day = read_day(date).and_then(|day| check_is_open(day, Today::now().date));
            Start::Day(day.map_err(|why| Failure::of_argument("--date", why))?)
        }
        (Some(code), None) => {
            let level = play.level.iter().flat_map(|level| read_integer(level, 1..=i64::MAX));
            Start::Code { code: code.clone(), set_up: level.collect() }
        }
        (None, None) if play.program.is_none() => return Ok(OpenRequest::Hub),
        (None, None) => play.level.clone().map_or(Start::Fresh, Start::Level),
    };
    Ok(OpenRequest::Program(Launch { entry, start }))
}

pub fn run(play: Play, language: Option<Language>) -> Result<(), Failure> {
    let after = if play.program.is_some() { AfterProgram::Exit } else { AfterProgram::Hub };
    Session { request: request(&play)?, after, is_in_terminal: play.console, language }.run(|app| {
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
    language: Option<Language>,
}

impl Session {
    /// It ends when `launch` does.
    pub fn of(launch: Launch, is_in_terminal: bool, language: Option<Language>) -> Self {
        Self {
            request: OpenRequest::Program(launch),
            after: AfterProgram::Exit,
            is_in_terminal,
            language,
        }
    }

    pub fn run(self, prepare: impl Fn(&mut App)) -> Result<(), Failure> {
        let equipped = |mut app: App, language: LanguageRule| {
            app.insert_resource(language);
            app.insert_resource(self.after).insert_resource(self.request.clone());
            app.insert_resource(Saves::open(Folder::of_user()));
            prepare(app.insert_resource(Calendar(Box::new(Today::now))));
            app
        };
        let refusal = match &self.request {
            OpenRequest::Program(launch) => launch.terminal_refusal(),
            _ => None,
        };
        #[cfg(feature = "window")]
        if !self.is_in_terminal {
            match crate::window::desktop::open(CATALOGUE) {
                Ok(app) => {
                    let language =
                        LanguageRule::for_window(self.language, sys_locale::get_locales());
                    return if equipped(app, language).run().is_success() {
                        Ok(())
                    } else {
                        Err(Failure::Told)
                    };
                }
                Err(missing) if refusal.is_some() => complain(&missing.message()),
                Err(missing) => complain(&t!("carries-on", cause = missing.message())),
            }
        }
        if let Some(why) = refusal {
            return Err(Failure::Arguments(why));
        }
        // Scripts read the terminal, so it follows neither the system nor the save.
        let language = LanguageRule::Fixed(self.language.unwrap_or(Language::ENGLISH));
        let app = equipped(shell::bare_app(CATALOGUE), language);
        Ok(console::play(app, io::stdin().lock(), anstream::stdout().lock())?)
    }
}
