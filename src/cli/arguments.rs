//! Reads the arguments, and turns any mistake in them into one sentence.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};

use super::failure::{Failure, cannot_be_used};
use super::play::Play;
use super::roll::Roll;
use super::test_frame::Frame;
use super::values::{VALUE_MARK, mark, path};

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
        #[arg(value_parser = path())]
        file: PathBuf,
    },
    /// Replace the save with a file, and keep the old one aside
    Import {
        /// A file that was exported
        #[arg(value_parser = path())]
        file: PathBuf,
    },
}

impl Arguments {
    pub fn read(given: impl Iterator<Item = OsString>) -> Result<Self, Failure> {
        Self::try_parse_from(given.map(mark)).map_err(|error| {
            if !error.use_stderr() {
                // Help and the version are not mistakes.
                error.exit();
            }
            Failure::Arguments(one_sentence(&error))
        })
    }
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
