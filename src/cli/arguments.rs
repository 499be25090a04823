//! Reads the arguments, and turns any mistake in them into one sentence.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};

use super::Failure;
use super::play::Play;
use super::roll::Roll;
use super::test_frame::Frame;
use crate::rules::code::{CodeError, GameCode};
use crate::rules::text::quoted;

/// Put before a value that starts with a dash, so that clap does not take it for a flag. clap
/// knows `-5` for a number, but not `-1,000`.
const VALUE_MARK: char = '\u{FEFF}';

#[derive(Parser)]
#[command(name = "hunch", version, about, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(flatten)]
    pub play: Play,
    #[command(subcommand)]
    pub tool: Option<Tool>,
}

#[derive(Subcommand)]
pub enum Tool {
    /// Print random integers, one a line
    Roll(Roll),
    /// Test the random integers
    TestFrame(Frame),
    /// Judge the guesses of a match: how much was skill, and how much was luck
    Review(super::review::Request),
    /// Print the statistics of whoever is signed in
    Stats {
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write the save to a file
    Export {
        /// The file to write
        file: PathBuf,
    },
    /// Replace the save with a file, and keep the old one aside
    Import {
        /// A file that was exported
        file: PathBuf,
    },
}

impl Arguments {
    pub fn read(given: impl Iterator<Item = OsString>) -> Result<Self, Failure> {
        Self::try_parse_from(given.map(mark_value)).map_err(|error| {
            if !error.use_stderr() {
                // Help and the version are not mistakes.
                error.exit();
            }
            Failure::arguments(one_sentence(&error))
        })
    }
}

fn mark_value(argument: OsString) -> OsString {
    match argument.to_str() {
        Some("-" | "-h" | "-V") | None => argument,
        Some(text) if text.starts_with('-') && !text.starts_with("--") => {
            format!("{VALUE_MARK}{text}").into()
        }
        Some(_) => argument,
    }
}

fn one_sentence(error: &clap::Error) -> String {
    if let (ErrorKind::ValueValidation, Some(name), Some(cause)) =
        (error.kind(), error.get(ContextKind::InvalidArg), std::error::Error::source(error))
    {
        let name = name.to_string();
        let name =
            name.split(' ').next().unwrap_or_default().trim_matches(['<', '>', '[', ']', '.']);
        return format!("{name} cannot be used: {cause}");
    }
    let text = error.to_string().replace(VALUE_MARK, "");
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    cause.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A value as it was typed.
pub fn text(value: &str) -> Result<String, std::convert::Infallible> {
    Ok(value.trim_start_matches(VALUE_MARK).into())
}

pub fn code(value: &str) -> Result<GameCode, CodeError> {
    GameCode::new(value)
}

/// The one of `known` that `value` names.
pub fn one_of<T: Copy>(value: &str, known: &[T], name: fn(T) -> &'static str) -> Result<T, String> {
    known.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(value)).ok_or_else(|| {
        let names: Vec<_> = known.iter().copied().map(name).collect();
        format!("{} is not one of {}", quoted(value), names.join(", "))
    })
}
