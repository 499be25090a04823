//! `hunch test-frame --samples`.

use std::io::{self, Write};
use std::path::Path;

use serde_json::Value;

use super::failure::Failure;
use super::reading::{self, Options};
use crate::common::text::printable;
use crate::common::words::t;
use crate::programs::lab::readings::account_lines;
use crate::programs::lab::rules::{FrameReport, Samples, SamplesReport};
use crate::programs::lab::{summary, verdicts};

/// The frame's report, and what the reader adds to it.
#[derive(serde::Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    frame: &'a FrameReport,
    read: Value,
    left_out: Value,
    notes: &'a [String],
}

pub fn run(
    mut samples: Samples,
    path: &Path,
    options: &Options,
    as_json: bool,
) -> Result<(), Failure> {
    let account = reading::read(path, &options.applied_to(samples.request()), &mut samples)?;
    let SamplesReport { case, doubt } = samples
        .finish(account.groups.len())
        .map_err(|trouble| reading::refusal(path, &trouble, None))?;
    let mut notes =
        doubt.map(|judgement| verdicts::doubt(&judgement, &account.groups)).unwrap_or_default();
    notes.extend(account_lines(&account, case.draws.unwrap_or(0)));
    if account.first_stray.is_some() && reading::has_choice(&account) {
        notes.push(t!("offer-column-after"));
    }
    let frame = FrameReport { cases: vec![case] };
    let report = if as_json {
        let (read, left_out) =
            (reading::read_as_json(&account), reading::left_out_as_json(&account));
        serde_json::to_string_pretty(&Report { frame: &frame, read, left_out, notes: &notes })
            .map_err(io::Error::from)?
    } else {
        let source = printable(&reading::name_of(path));
        format!("{}\n{}\n{} ({source})", frame.cases[0], notes.join("\n"), summary(&frame))
    };
    let printed = writeln!(io::stdout(), "{report}");
    if frame.passed() { Ok(printed?) } else { Err(Failure::Told) }
}
