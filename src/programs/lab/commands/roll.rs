//! `hunch roll`.

use std::io::{self, BufWriter, Write};

use crate::cli::command::RunCommand;
use crate::cli::values::{code, integer, text};
use crate::common::code::GameCode;
use crate::common::random::{Bounds, RandomInt};
use crate::shell::catalogue::CommandContext;
use crate::shell::catalogue::command_error::CommandError;
use crate::shell::platform::fresh_code;

/// Print random integers, one a line
#[derive(clap::Parser)]
#[command(name = "roll")]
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

impl RunCommand for Roll {
    fn run(self, _: CommandContext) -> Result<(), CommandError> {
        let bounds = Bounds::read(&self.low, &self.high).map_err(CommandError::arguments)?;
        let mut dice = RandomInt::from_code(&self.seed.unwrap_or_else(fresh_code));
        let mut output = BufWriter::new(io::stdout().lock());
        for _ in 0..self.count {
            writeln!(
                output,
                "{}",
                dice.draw(bounds.low(), bounds.high()).map_err(CommandError::arguments)?
            )?;
        }
        Ok(output.flush()?)
    }
}
