//! `hunch fair`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::reading::{self, Options};
use crate::cli::command::RunCommand;
use crate::cli::values::{path, text};
use crate::common::random::Bounds;
use crate::common::words::t;
use crate::programs::lab::flow::readings::{column_name, group_name, summary_lines};
use crate::programs::lab::flow::verdicts;
use crate::programs::lab::rules::reading::{Group, MOST_GROUPS, ReadSummary, Request};
use crate::programs::lab::rules::{Judged, Judgement, MOST_FACES, Throws, Verdict};
use crate::shell::catalogue::CommandContext;
use crate::shell::catalogue::command_error::CommandError;

/// Judge the throws of a real die: is it fair?
#[derive(clap::Parser)]
#[command(name = "fair")]
pub struct Fair {
    /// The die's lowest face
    #[arg(value_parser = text)]
    low: String,
    /// The die's highest face
    #[arg(value_parser = text)]
    high: String,
    /// A list, a table or a tally of throws, or - for standard input
    #[arg(value_parser = path())]
    file: PathBuf,
    #[command(flatten)]
    options: Options,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

impl RunCommand for Fair {
    fn run(self, _: CommandContext) -> Result<(), CommandError> {
        let bounds = Bounds::read(&self.low, &self.high).map_err(CommandError::arguments)?;
        let too_many = || CommandError::Arguments(t!("fair-too-many-faces", most = MOST_FACES));
        let mut throws = Throws::new(bounds).ok_or_else(too_many)?;
        let request = self.options.applied_to(Request::new(bounds));
        let summary = reading::read(&self.file, &request, &mut throws)?.reader.summary;
        let judgement = throws.judge(&summary);
        let report = if self.json {
            format!("{:#}", as_json(&judgement, &summary))
        } else {
            in_words(&judgement, &summary)
        };
        let printed = writeln!(io::stdout(), "{report}");
        // An unfair verdict sets the exit status, even if printing failed on a closed pipe.
        if judgement.worst_verdict() == Verdict::Unfair {
            Err(CommandError::AlreadyReported)
        } else {
            Ok(printed?)
        }
    }
}

/// The report as text, with the worst group first.
fn in_words(judgement: &Judgement, summary: &ReadSummary) -> String {
    let face = |place: usize| (judgement.bounds.low() + place as i64).to_string();
    let paragraph = |part: Option<usize>| {
        let judged = judgement.part(part);
        let title = verdicts::title(judgement, part);
        let counts =
            judged.fairness.counts.iter().enumerate().map(|(place, count)| (face(place), *count));
        [
            vec![t!("sentence", clause = title)],
            verdicts::reasons(judged, face),
            vec![verdicts::counts(counts)],
        ]
        .concat()
    };
    let row = |group: usize| {
        let judged = &judgement.groups[group];
        let title = verdicts::title(judgement, Some(group));
        let throws = judged.fairness.throws;
        match judged.pattern {
            None => t!("fair-group", title, throws),
            Some(_) => t!("fair-group-order", title, throws),
        }
    };
    let worst = judgement.worst_group().map(|group| paragraph(Some(group))).unwrap_or_default();
    let groups = verdicts::standing_out(judgement)
        .into_iter()
        .chain(judgement.ranking().into_iter().map(row));
    let mut read = summary_lines(summary);
    if let Some(at) = summary.could_group_by
        && summary.groups.is_empty()
        && summary.parts.len() < MOST_GROUPS
    {
        let column = column_name(at, &summary.columns[at].heading);
        read.push(t!("offer-by", column, number = at + 1));
    }
    let paragraphs = [worst, paragraph(None), groups.collect(), read];
    let written = paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
    written.collect::<Vec<_>>().join("\n\n")
}

fn figures(Judged { fairness: die, pattern }: &Judged) -> Value {
    json!({
        "throws": die.throws,
        "counts": die.counts,
        "chi_square": die.chi_square,
        "chance": die.chance,
        "verdict": die.verdict,
        "odd_order": pattern.is_some(),
    })
}

fn as_json(judgement: &Judgement, summary: &ReadSummary) -> Value {
    let group = |(judged, group): (&Judged, &Group)| {
        let mut figures = figures(judged);
        figures["name"] = group_name(group).into();
        figures
    };
    let mut report = figures(&judgement.whole);
    report["groups"] = judgement.groups.iter().zip(&judgement.names).map(group).collect();
    report["dice"] = judgement.whole.fairness.model.dice.into();
    report["read"] = reading::read_as_json(summary);
    report["left_out"] = reading::left_out_as_json(summary);
    report
}
