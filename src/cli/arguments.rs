//! Reads the arguments, and turns any mistake in them into one sentence.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};

use super::failure::{Failure, cannot_be_used};
use super::play::Play;
use super::roll::Roll;
use super::test_frame::Frame;
use super::values::{VALUE_MARK, language, mark, path};
use crate::common::language::Language;

#[derive(Parser)]
#[command(name = "hunch", version, about, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(flatten)]
    pub play: Play,
    #[arg(long, global = true, value_name = "TAG", help = super::help::language())]
    #[arg(value_parser = language)]
    pub lang: Option<Language>,
    #[command(subcommand)]
    pub tool: Option<Tool>,
}

#[derive(Subcommand)]
pub enum Tool {
    /// Print random integers, one a line
    Roll(Roll),
    /// Judge the throws of a real die: is it fair?
    Fair(super::fair::Fair),
    /// Test the random integers
    TestFrame(Frame),
    /// Judge the guesses of a match: how much was skill, and how much was luck
    Review(super::review::Request),
    /// Set one game for a class, play it, and read the results
    Class(super::class::Class),
    /// Print the statistics of whoever is signed in
    Stats {
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write the save to a file
    Export {
        /// The file to write
        #[arg(value_parser = path())]
        file: PathBuf,
        /// Write only the player who is signed in
        #[arg(long)]
        mine: bool,
    },
    /// Add the one player in a file, or replace the save with a whole one and keep the old aside
    Import {
        /// A file that was exported
        #[arg(value_parser = path())]
        file: PathBuf,
    },
}

impl Arguments {
    pub fn read(given: impl Iterator<Item = OsString>) -> Result<Self, Failure> {
        let mut given: Vec<_> = given.collect();
        let lang = take_language(&mut given)?;
        lang.unwrap_or(Language::ENGLISH).speak();
        let read = Self::try_parse_from(given.into_iter().map(mark));
        read.map(|read| Self { lang, ..read }).map_err(|error| {
            if !error.use_stderr() {
                // Help and the version are not mistakes.
                error.exit();
            }
            Failure::Arguments(one_sentence(&error))
        })
    }
}

/// `--lang` is read first, so that it may stand anywhere, and any other mistake is told in it.
fn take_language(given: &mut Vec<OsString>) -> Result<Option<Language>, Failure> {
    let mut chosen = None;
    let mut at = 1;
    while let Some(argument) = given.get(at).filter(|argument| *argument != "--") {
        let (tag, length) =
            match (argument.to_string_lossy().strip_prefix("--lang="), given.get(at + 1)) {
                (Some(tag), _) => (tag.to_owned(), 1),
                (None, Some(tag)) if argument == "--lang" => {
                    (tag.to_string_lossy().into_owned(), 2)
                }
                _ => {
                    at += 1;
                    continue;
                }
            };
        chosen = Some(language(&tag).map_err(|why| Failure::of_argument("--lang", why))?);
        given.drain(at..at + length);
    }
    Ok(chosen)
}

fn one_sentence(error: &clap::Error) -> String {
    if let (ErrorKind::ValueValidation, Some(name), Some(cause)) =
        (error.kind(), error.get(ContextKind::InvalidArg), std::error::Error::source(error))
    {
        let name = name.to_string();
        let name =
            name.split(' ').next().unwrap_or_default().trim_matches(['<', '>', '[', ']', '.']);
        return cannot_be_used(name, cause.to_string());
    }
    let text = error.to_string().replace(VALUE_MARK, "");
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    cause.split_whitespace().collect::<Vec<_>>().join(" ")
}
