//! `hunch class`: makes a class game, plays one, and reads results.

use std::io::{self, Write};

use clap::Subcommand;

use super::class_results::{self, Results};
use super::failure::{Failure, complain};
use super::play::Session;
use super::saves;
use super::values::text;
use crate::common::language::Language;
use crate::common::words::t;
use crate::programs::CATALOGUE;
use crate::programs::class::flow::pupil::device_results;
use crate::programs::class::flow::pupil::joining::GivenName;
use crate::programs::class::flow::reading::{self, CLASS};
use crate::programs::class::flow::set_up::fresh_code;
use crate::programs::class::rules::code::find;
use crate::programs::class::rules::name::read_name;
use crate::programs::guess::rules::SetUp;
use crate::shell::clock::calendar::Today;
use crate::shell::launch::{Launch, Start, pasted};

#[derive(clap::Args)]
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
    },
    /// Print the link of every result that was played on this device
    HandIn,
    /// Find the results in files, and print them in order of skill
    Results(Results),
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
    /// Up to 8 puzzle levels, such as balloons-1
    Puzzles {
        /// The levels, in order
        #[arg(required = true, value_parser = text)]
        level: Vec<String>,
    },
}

pub fn run(class: Class, language: Option<Language>) -> Result<(), Failure> {
    match class.task {
        Some(Task::New { game, no_hints }) => new(game, !no_hints),
        Some(Task::Play { code, name, console }) => play(&code, name.as_deref(), console, language),
        Some(Task::HandIn) => hand_in(),
        Some(Task::Results(results)) => class_results::run(results),
        None => {
            let entry = CATALOGUE.named(CLASS).expect("it is in the catalogue");
            Session::of(Launch::fresh(entry), false, language).run(|_| ())
        }
    }
}

fn new(game: Game, allows_hints: bool) -> Result<(), Failure> {
    let (entry, blamed, choices) = match game {
        Game::Custom { low, high, guesses, matches } => {
            Failure::blaming("LOW", SetUp::read_low(&low))?;
            Failure::blaming("HIGH", SetUp::read_high(&low, &high))?;
            Failure::blaming("GUESSES", SetUp::read_guesses(&guesses))?;
            ("custom", "--matches", vec![low, high, guesses, matches])
        }
        Game::Classic { matches } => ("classic", "--matches", vec![matches]),
        Game::Puzzles { level } => ("puzzles", "LEVEL", level),
    };
    let referee = CATALOGUE.referee_of(entry).expect("each of these has a referee");
    let set_up = (referee.read)(&choices, Today::now().date);
    let set_up = set_up.map_err(|why| Failure::of_argument(blamed, why))?;
    Ok(writeln!(io::stdout(), "{}", fresh_code(referee.kind, &set_up, allows_hints))?)
}

fn hand_in() -> Result<(), Failure> {
    let lines = device_results::all_links(&mut saves::open()?, CATALOGUE, None);
    if lines.is_empty() {
        complain(&t!("class-none-played"));
    }
    Ok(lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

fn play(
    code: &str,
    name: Option<&str>,
    console: bool,
    language: Option<Language>,
) -> Result<(), Failure> {
    let name = name.map(|name| Failure::blaming("--name", read_name(name))).transpose()?;
    let launch = match code.contains('/') {
        true => pasted::read(code, CATALOGUE.lead(), CATALOGUE),
        false => Ok(reading::launch(CLASS, find(code).unwrap_or(code.into()), CATALOGUE)),
    };
    let checked = launch.and_then(|launch| match &launch.start {
        Start::Data(code) if launch.entry.name == CLASS => {
            reading::game(code, CATALOGUE).map(|_| launch)
        }
        Start::Data(_) => Ok(launch),
        _ => reading::game(code, CATALOGUE).map(|_| launch),
    });
    let launch = checked.map_err(|why| Failure::of_argument("CODE", why))?;
    Session::of(launch, console, language).run(|app| {
        name.iter().for_each(|name| _ = app.insert_resource(GivenName(name.clone())));
    })
}
