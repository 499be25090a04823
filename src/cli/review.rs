//! `hunch review`.

use std::io::{self, Write};

use super::failure::Failure;
use super::values::text;
use crate::common::number::read_integer;
use crate::common::words::t;
use crate::programs::guess::ReviewText;
use crate::programs::guess::rules::{Match, Review, Secret, SetUp};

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

pub fn run(request: Request) -> Result<(), Failure> {
    Failure::blaming("LOW", SetUp::read_low(&request.low))?;
    Failure::blaming("HIGH", SetUp::read_high(&request.low, &request.high))?;
    let SetUp { range, guesses } =
        Failure::blaming("--guesses", SetUp::read(&request.low, &request.high, &request.guesses))?;
    let secret = Failure::blaming("--secret", read_integer(&request.secret, range.numbers()))?;
    let mut played = Match::new(Failure::blaming("--secret", Secret::new(secret, range))?, guesses);
    for guess in &request.guess {
        Failure::blaming("GUESS", played.guess_typed(guess))?;
    }
    let (review, words) = Review::of(&played).zip(ReviewText::of(&played)).ok_or_else(|| {
        Failure::Arguments(t!("review-unfinished", secret, left = played.guesses_left().count()))
    })?;
    let text = if request.json {
        serde_json::to_string_pretty(&review).map_err(io::Error::from)?
    } else {
        let headline = &words.headline;
        let heading =
            if review.won { t!("review-win", headline) } else { t!("review-loss", headline) };
        format!("{heading}\n{}", words.lines().join("\n"))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
