//! `hunch test-frame`.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
use super::arguments::{code, one_of, text};
use crate::flow::launch::fresh_code;
use crate::flow::test_run::run_test_frame;
use crate::rules::code::GameCode;
use crate::rules::number::read_integer;
use crate::rules::test_frame::{DRAWS, FrameReport, Generator, TestPlan};

const PROGRESS_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub struct Frame {
    /// Test this pair instead of the whole table
    #[arg(value_parser = text, requires = "high")]
    low: Option<String>,
    /// The pair's upper bound
    #[arg(value_parser = text)]
    high: Option<String>,
    /// Draws for each valid pair, from 1000 to 100000000 [default: 10000]
    #[arg(long, value_name = "N", value_parser = |value: &str| read_integer(value, DRAWS))]
    draws: Option<i64>,
    /// Repeat the run that this code gives
    #[arg(long, value_name = "CODE", value_parser = code)]
    seed: Option<GameCode>,
    #[arg(long, value_name = "NAME", help = generator_help())]
    #[arg(value_parser = |value: &str| one_of(value, Generator::ALL, Generator::name))]
    generator: Option<Generator>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

fn generator_help() -> String {
    let names: Vec<_> = Generator::ALL[1..].iter().map(|generator| generator.name()).collect();
    format!("Swap in a flawed generator: {}", names.join(", "))
}

pub fn run(frame: Frame) -> Result<(), Failure> {
    let code = frame.seed.unwrap_or_else(fresh_code);
    let mut plan =
        TestPlan::new(code.clone()).generator(frame.generator.unwrap_or(Generator::Sound));
    if let (Some(low), Some(high)) = (&frame.low, &frame.high) {
        plan = plan.pair(low, high);
    }
    if let Some(draws) = frame.draws {
        plan = plan.draws(draws.unsigned_abs()).map_err(Failure::arguments)?;
    }
    let report = run_with_progress(plan);
    let printed = print(&report, frame.json, &format!("seed {code}"));
    // The verdict outranks a reader that stopped listening.
    if report.passed() { Ok(printed?) } else { Err(Failure::Test) }
}

/// The bar shows only when standard error is a terminal.
fn run_with_progress(plan: TestPlan) -> FrameReport {
    let style = ProgressStyle::with_template("Drawing {wide_bar} {percent}%, {eta} left");
    let bar = ProgressBar::new(PROGRESS_STEPS)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let report = run_test_frame(plan, |frame| {
        bar.set_position((frame.progress() * PROGRESS_STEPS as f64) as u64);
    });
    bar.finish_and_clear();
    report
}

fn print(report: &FrameReport, as_json: bool, source: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if as_json {
        return writeln!(output, "{}", serde_json::to_string_pretty(report)?);
    }
    for case in &report.cases {
        writeln!(output, "{case}")?;
    }
    writeln!(output, "{} ({source})", report.summary())
}
