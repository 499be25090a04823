//! `hunch test-frame`.

use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};

use super::reading::Options;
use super::samples;
use crate::cli::command::RunCommand;
use crate::cli::values::{code, integer, one_of, path, text};
use crate::common::code::GameCode;
use crate::common::words::t;
use crate::programs::lab::flow::phrases::{case_line, summary};
use crate::programs::lab::flow::test_run::run_test_frame;
use crate::programs::lab::rules::{DRAWS, FrameReport, Generator, Samples, TestPlan};
use crate::shell::catalogue::CommandContext;
use crate::shell::catalogue::command_error::CommandError;
use crate::shell::platform::fresh_code;

const PROGRESS_STEPS: u64 = 1000;

/// Test the random integers
#[derive(clap::Parser)]
#[command(name = "test-frame")]
#[command(mut_group("reading", |group| group.requires("samples")))]
pub struct Frame {
    /// Test this pair instead of the whole table
    #[arg(value_parser = text, requires = "high")]
    low: Option<String>,
    /// The pair's upper bound
    #[arg(value_parser = text)]
    high: Option<String>,
    /// Draws for each valid pair, from 1000 to 100000000 [default: 10000]
    #[arg(long, value_name = "N", value_parser = |value: &str| integer(value, DRAWS))]
    draws: Option<i64>,
    /// Repeat the run that this code gives
    #[arg(long, value_name = "CODE", value_parser = code)]
    seed: Option<GameCode>,
    #[arg(long, value_name = "NAME", help = super::help::generator())]
    #[arg(value_parser = |value: &str| one_of(value, Generator::ALL, Generator::name))]
    generator: Option<Generator>,
    /// Judge the numbers in this file instead, or those on standard input if it is -
    #[arg(long, value_name = "FILE", value_parser = path(), requires = "high")]
    #[arg(conflicts_with_all = ["draws", "seed", "generator"])]
    samples: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

impl RunCommand for Frame {
    fn run(self, _: CommandContext) -> Result<(), CommandError> {
        let pair = self.low.as_deref().zip(self.high.as_deref());
        if let Some((path, (low, high))) = self.samples.as_deref().zip(pair) {
            let samples = Samples::new(low, high).map_err(CommandError::arguments)?;
            return samples::run(samples, path, &self.options, self.json);
        }
        let code = self.seed.unwrap_or_else(fresh_code);
        let mut plan =
            TestPlan::new(code.clone()).generator(self.generator.unwrap_or(Generator::Sound));
        if let Some((low, high)) = pair {
            plan = plan.pair(low, high);
        }
        if let Some(draws) = self.draws {
            plan = plan.draws(draws.unsigned_abs()).map_err(CommandError::arguments)?;
        }
        let report = run_with_progress(plan);
        let source = t!("frame-seed", code = code.to_string());
        let printed = print(&report, self.json, &source);
        // A failed test sets the exit status, even if printing failed on a closed pipe.
        if report.passed() { Ok(printed?) } else { Err(CommandError::AlreadyReported) }
    }
}

/// The bar shows only when standard error is a terminal.
fn run_with_progress(plan: TestPlan) -> FrameReport {
    let style = ProgressStyle::with_template(&t!(
        "frame-progress",
        bar = "{wide_bar}",
        percent = "{percent}",
        time = "{eta}"
    ));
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
        writeln!(output, "{}", case_line(case))?;
    }
    writeln!(output, "{} ({source})", summary(report))
}
