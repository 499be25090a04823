//! Reads the arguments, and turns any mistake in them into one sentence.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, CommandFactory, FromArgMatches};

use super::play::{self, Play};
use super::values::language;
use super::{help, saves};
use crate::common::language::Language;
use crate::shell::catalogue::command_error::{CommandError, cannot_be_used};
use crate::shell::catalogue::{Catalogue, CommandContext};
use crate::third_party::clap::{mark_value, without_marks};

/// Runs the command that the arguments name, or else the game.
pub fn run(mut given: Vec<OsString>, catalogue: Catalogue) -> Result<(), CommandError> {
    let context = CommandContext { catalogue, language: take_language(&mut given)? };
    context.language.unwrap_or(Language::ENGLISH).speak();
    let of_programs = catalogue.programs().iter().flat_map(|program| program.commands);
    let commands: Vec<_> = of_programs.chain(saves::COMMANDS).collect();
    let lang = Arg::new("lang").long("lang").global(true).value_name("TAG").help(help::language());
    let matches = Play::command()
        .mut_arg("program", |program| program.help(help::program(catalogue)))
        .arg(lang)
        .subcommands(commands.iter().map(|command| (command.define)()))
        .try_get_matches_from(given.into_iter().map(mark_value))
        .map_err(refuse)?;
    for command in commands {
        if let Some(own) = matches.subcommand_matches((command.define)().get_name()) {
            return (command.run)(own, context);
        }
    }
    play::run(Play::from_arg_matches(&matches).map_err(refuse)?, context)
}

fn refuse(error: clap::Error) -> CommandError {
    if !error.use_stderr() {
        // Help and the version are not mistakes.
        error.exit();
    }
    CommandError::Arguments(one_sentence(&error))
}

/// Removes `--lang` from the arguments before clap reads them, so that the flag may stand anywhere
/// and any other mistake is reported in that language.
fn take_language(given: &mut Vec<OsString>) -> Result<Option<Language>, CommandError> {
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
        chosen = Some(CommandError::blaming("--lang", language(&tag))?);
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
    let text = without_marks(&error.to_string());
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    cause.split_whitespace().collect::<Vec<_>>().join(" ")
}
