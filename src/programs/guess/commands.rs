//! `hunch review`.

use std::io::{self, Write};

use super::flow::review::ReviewText;
use super::rules::{Match, Review, Secret, SetUp};
use crate::cli::command::{RunCommand, command};
use crate::cli::values::text;
use crate::common::parsing::number::read_integer;
use crate::common::words::t;
use crate::shell::catalogue::command_error::CommandError;
use crate::shell::catalogue::{Command, CommandContext};

pub const ALL: &[Command] = &[command::<ReviewCommand>()];

/// Judge the guesses of a match: how much was skill, and how much was luck
#[derive(clap::Parser)]
#[command(name = "review")]
pub struct ReviewCommand {
    /// The lowest number of the range
    #[arg(value_parser = text)]
    low: String,
    /// The highest number of the range
    #[arg(value_parser = text)]
    high: String,
    /// How many guesses were allowed
    #[arg(long, value_name = "K", value_parser = text)]
    guesses: String,
    /// The number that was to be found
    #[arg(long, value_name = "S", value_parser = text)]
    secret: String,
    /// The guesses, in order
    #[arg(required = true, value_parser = text)]
    guess: Vec<String>,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

impl RunCommand for ReviewCommand {
    fn run(self, _: CommandContext) -> Result<(), CommandError> {
        CommandError::blaming("LOW", SetUp::read_low(&self.low))?;
        CommandError::blaming("HIGH", SetUp::read_high(&self.low, &self.high))?;
        let SetUp { range, guesses } =
            CommandError::blaming("--guesses", SetUp::read(&self.low, &self.high, &self.guesses))?;
        let secret =
            CommandError::blaming("--secret", read_integer(&self.secret, range.numbers()))?;
        let mut played =
            Match::new(CommandError::blaming("--secret", Secret::new(secret, range))?, guesses);
        for guess in &self.guess {
            CommandError::blaming("GUESS", played.guess_typed(guess))?;
        }
        let (review, words) =
            Review::of(&played).zip(ReviewText::of(&played)).ok_or_else(|| {
                CommandError::Arguments(t!(
                    "review-unfinished",
                    secret,
                    left = played.guesses_left().count()
                ))
            })?;
        let text = if self.json {
            serde_json::to_string_pretty(&review).map_err(io::Error::from)?
        } else {
            let headline = &words.headline;
            let heading =
                if review.won { t!("review-win", headline) } else { t!("review-loss", headline) };
            format!("{heading}\n{}", words.lines().join("\n"))
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}
