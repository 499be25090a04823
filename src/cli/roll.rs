//! `hunch roll`.

use std::io::{self, BufWriter, Write};

use super::failure::Failure;
use super::values::{code, integer, text};
use crate::common::code::GameCode;
use crate::common::random::{Bounds, RandomInt};
use crate::shell::platform::fresh_code;

#[derive(clap::Args)]
pub struct Roll {
    /// The lowest number that can come up
    #[arg(value_parser = text)]
    low: String,
    /// The highest number that can come up
    #[arg(value_parser = text)]
    high: String,
    /// How many numbers to print
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = |value: &str| integer(value, 1..=i64::MAX))]
    count: i64,
    /// Print the numbers that this code gives
    #[arg(long, value_name = "CODE", value_parser = code)]
    seed: Option<GameCode>,
}

pub fn run(roll: Roll) -> Result<(), Failure> {
    let bounds = Bounds::read(&roll.low, &roll.high).map_err(Failure::arguments)?;
    let mut dice = RandomInt::from_code(&roll.seed.unwrap_or_else(fresh_code));
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..roll.count {
        writeln!(
            output,
            "{}",
            dice.draw(bounds.low(), bounds.high()).map_err(Failure::arguments)?
        )?;
    }
    Ok(output.flush()?)
}
