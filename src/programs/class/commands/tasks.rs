//! `hunch class`: makes a class game, plays one, and reads results.

use std::io::{self, Write};

use clap::Subcommand;

use super::results::Results;
use super::sheet::{self, Sheet};
use super::{hand_in, results};
use crate::cli::command::RunCommand;
use crate::cli::play::Session;
use crate::cli::values::text;
use crate::common::errors::AnyError;
use crate::programs::class::flow::pupil::joining::GivenName;
use crate::programs::class::flow::reading::{self, CLASS, ClassLink};
use crate::programs::class::flow::set_up::fresh_code;
use crate::programs::class::rules::formats::code::find;
use crate::programs::class::rules::name::read_name;
use crate::shell::catalogue::command_error::CommandError;
use crate::shell::catalogue::{Catalogue, CommandContext};
use crate::shell::clock::calendar::Today;
use crate::shell::launch::{Launch, pasted};

/// Set one game for a class, play it, and read the results
#[derive(clap::Parser)]
#[command(name = "class")]
pub struct Class {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Print the code of a new class game
    New {
        #[command(subcommand)]
        game: Game,
        /// Turn hints off
        #[arg(long, global = true)]
        no_hints: bool,
    },
    /// Play a class game, and end with its result
    Play {
        /// The class code, or its link
        #[arg(value_parser = text)]
        code: String,
        /// Your first name
        #[arg(long, value_parser = text)]
        name: Option<String>,
        /// Play in the terminal
        #[arg(long)]
        console: bool,
        /// Print the result of the game as it stands, and do not play
        #[arg(long, requires = "name")]
        hand_in: bool,
    },
    /// Print the link of every result that was played on this device
    HandIn,
    /// Find the results in files, and print them in order of skill
    Results(Results),
    /// Print a sheet for pupils, or its key, as HTML
    Sheet(Sheet),
}

#[derive(Subcommand)]
enum Game {
    /// Your own range and guesses
    Custom {
        /// The lowest number
        #[arg(value_parser = text)]
        low: String,
        /// The highest number
        #[arg(value_parser = text)]
        high: String,
        /// The guesses of each match
        #[arg(value_parser = text)]
        guesses: String,
        /// How many matches, up to 10
        #[arg(long, value_name = "N", default_value = "1", value_parser = text)]
        matches: String,
    },
    /// Three guesses a match
    Classic {
        /// How many matches, up to 10
        #[arg(long, value_name = "N", default_value = "5", value_parser = text)]
        matches: String,
    },
    /// Up to 8 puzzles, such as balloons-1 or toll/3-1-4
    Puzzles {
        /// The levels, in order
        #[arg(required = true, value_parser = text)]
        level: Vec<String>,
    },
}

impl RunCommand for Class {
    fn run(self, context: CommandContext) -> Result<(), CommandError> {
        let catalogue = context.catalogue;
        match self.task {
            Some(Task::New { game, no_hints }) => new(game, !no_hints, catalogue),
            Some(Task::Play { code, name: Some(name), hand_in: true, .. }) => {
                hand_in_one(&code, &name, catalogue)
            }
            Some(Task::Play { code, name, console, .. }) => {
                play(&code, name.as_deref(), console, context)
            }
            Some(Task::HandIn) => hand_in::all(catalogue),
            Some(Task::Results(results)) => results::run(results, catalogue),
            Some(Task::Sheet(sheet)) => sheet::run(sheet, catalogue),
            None => {
                let entry = catalogue.named(CLASS).expect("it is in the catalogue");
                Session::of(Launch::fresh(entry), false, context).run(|_| ())
            }
        }
    }
}

fn new(game: Game, allows_hints: bool, catalogue: Catalogue) -> Result<(), CommandError> {
    let (entry, names, values): (_, &[_], _) = match game {
        Game::Custom { low, high, guesses, matches } => {
            ("custom", &["LOW", "HIGH", "GUESSES", "--matches"], vec![low, high, guesses, matches])
        }
        Game::Classic { matches } => ("classic", &["--matches"], vec![matches]),
        Game::Puzzles { level } => ("puzzles", &["LEVEL"], level),
    };
    let referee = catalogue.referee_of(entry).expect("each of these has a referee");
    let set_up = (referee.read)(&values, Today::now().date).map_err(|why| {
        CommandError::of_argument(names[why.field.min(names.len() - 1)], why.cause.message())
    })?;
    Ok(writeln!(io::stdout(), "{}", fresh_code(referee.kind, &set_up, allows_hints))?)
}

fn hand_in_one(code: &str, name: &str, catalogue: Catalogue) -> Result<(), CommandError> {
    let name = CommandError::blaming("--name", read_name(name))?;
    let launch = CommandError::blaming("CODE", read_link(code, catalogue))?;
    let code = launch.start().map_or(code, |link: &ClassLink| &link.data);
    let game = CommandError::blaming("CODE", reading::game(code, catalogue))?;
    hand_in::one(&game, &name, catalogue)
}

fn play(
    code: &str,
    name: Option<&str>,
    console: bool,
    context: CommandContext,
) -> Result<(), CommandError> {
    let name = name.map(|name| CommandError::blaming("--name", read_name(name))).transpose()?;
    let launch = CommandError::blaming("CODE", read_link(code, context.catalogue))?;
    Session::of(launch, console, context).run(|app| {
        name.iter().for_each(|name| _ = app.insert_resource(GivenName(name.clone())));
    })
}

/// A class code, or any link of a class.
fn read_link(text: &str, catalogue: Catalogue) -> Result<Launch, AnyError> {
    if text.contains('/') {
        let launch = pasted::read(text, catalogue.lead(), catalogue)?;
        if launch.start::<ClassLink>().is_some() {
            return Ok(launch);
        }
    }
    let code = find(text).unwrap_or(text.into());
    reading::game(&code, catalogue)?;
    Ok(reading::joining_launch(&code, "", catalogue))
}
