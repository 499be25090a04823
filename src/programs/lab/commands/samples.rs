//! `hunch test-frame --samples`.

use std::io::{self, Write};
use std::path::Path;

use serde_json::Value;

use super::reading::{self, Options};
use crate::common::text::printable;
use crate::common::words::sentence;
use crate::programs::lab::flow::phrases::summary;
use crate::programs::lab::flow::readings::summary_lines;
use crate::programs::lab::flow::verdicts;
use crate::programs::lab::rules::{FrameReport, Samples, SamplesReport};
use crate::shell::catalogue::command_error::CommandError;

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
) -> Result<(), CommandError> {
    let checked = reading::read(path, &options.applied_to(samples.request()), &mut samples)?;
    let read_summary = &checked.reader.summary;
    let SamplesReport { case, doubt } = samples
        .finish(read_summary)
        .map_err(|error| reading::failure(path, &checked.refusal(error)))?;
    let mut notes = doubt.as_ref().map(verdicts::doubt).unwrap_or_default();
    notes.extend(summary_lines(read_summary));
    let offer = read_summary.first_stray.as_ref().and_then(|place| checked.other_columns(place));
    notes.extend(offer.map(|offer| sentence(&reading::advice(&offer))));
    let frame = FrameReport { cases: vec![case] };
    let report = if as_json {
        let read = reading::read_as_json(read_summary);
        let left_out = reading::left_out_as_json(read_summary);
        serde_json::to_string_pretty(&Report { frame: &frame, read, left_out, notes: &notes })
            .map_err(io::Error::from)?
    } else {
        let source = printable(&reading::name_of(path));
        format!("{}\n{}\n{} ({source})", frame.cases[0], notes.join("\n"), summary(&frame))
    };
    let printed = writeln!(io::stdout(), "{report}");
    if frame.passed() { Ok(printed?) } else { Err(CommandError::AlreadyReported) }
}
