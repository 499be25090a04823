//! `hunch review`.

use std::io::{self, Write};

use super::Failure;
use super::arguments::text;
use crate::flow::guess::review::Told;
use crate::rules::guess::{Match, Review, Secret, SetUp};
use crate::rules::number::read_integer;

#[derive(clap::Args)]
pub struct Request {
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

fn blaming<T>(name: &str, read: Result<T, impl ToString>) -> Result<T, Failure> {
    read.map_err(|why| Failure::Arguments(format!("{name} cannot be used: {}", why.to_string())))
}

pub fn run(request: Request) -> Result<(), Failure> {
    blaming("LOW", SetUp::read_low(&request.low))?;
    blaming("HIGH", SetUp::read_high(&request.low, &request.high))?;
    let SetUp { range, guesses } =
        blaming("--guesses", SetUp::read(&request.low, &request.high, &request.guesses))?;
    let secret = blaming("--secret", read_integer(&request.secret, range.numbers()))?;
    let mut played = Match::new(blaming("--secret", Secret::new(secret, range))?, guesses);
    for guess in &request.guess {
        blaming("GUESS", played.guess_typed(guess))?;
    }
    let (review, told) = Review::of(&played).zip(Told::of(&played)).ok_or_else(|| {
        Failure::Arguments(format!(
            "the match is unfinished: {secret} is not found, with {}",
            played.guesses_left()
        ))
    })?;
    let text = if request.json {
        serde_json::to_string_pretty(&review).map_err(io::Error::from)?
    } else {
        format!("A {}: {}\n{}", played.outcome().word(), told.headline, told.lines().join("\n"))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
