//! The options and the work that `hunch fair` and `hunch test-frame --samples` share.

use std::fs::File;
use std::io;
use std::path::Path;

use serde_json::{Value, json};

use crate::cli::values::text;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::lab::flow::readings::column_names;
use crate::programs::lab::rules::reading::{
    By, Column, ColumnName, Content, Place, ReadError, ReadSummary, Request, Role, Sink,
};
use crate::programs::lab::rules::{Change, CheckedReader, Offer, Refusal};
use crate::shell::catalogue::command_error::{CommandError, cannot_be_used};

#[derive(clap::Args)]
#[group(id = "reading", multiple = true)]
pub struct Options {
    /// Read only this column, named by its heading or its number, or a range such as 3-62. It may be given many times
    #[arg(long, value_name = "NAME", value_parser = text)]
    column: Vec<String>,
    /// Give a verdict for each value of this column
    #[arg(long, value_name = "NAME", value_parser = text)]
    by: Option<String>,
    /// The numbers say how often each face came up
    #[arg(long, conflicts_with_all = ["throws", "digits"])]
    counts: bool,
    /// The numbers are the throws themselves
    #[arg(long)]
    throws: bool,
    /// Each digit is a throw
    #[arg(long)]
    digits: bool,
    /// Leave out the cells that cannot be read, and list them
    #[arg(long)]
    skip_bad: bool,
    /// Read this sheet of a workbook, and not the one with the most numbers
    #[arg(long, value_name = "NAME", value_parser = text)]
    sheet: Option<String>,
}

impl Options {
    pub fn applied_to(&self, request: Request) -> Request {
        let contents = [
            (self.digits, Content::Digits),
            (self.counts, Content::Counts),
            (self.throws, Content::Throws),
        ];
        Request {
            columns: self.column.iter().cloned().map(ColumnName::Typed).collect(),
            by: self.by.clone().map_or(By::Layout, |name| By::Value(ColumnName::Typed(name))),
            content: contents
                .into_iter()
                .find_map(|(is_given, content)| is_given.then_some(content)),
            skips_bad_cells: self.skip_bad,
            sheet: self.sheet.clone(),
            ..request
        }
    }
}

pub fn name_of(path: &Path) -> String {
    if path == "-" { t!("standard-input") } else { path.display().to_string() }
}

pub fn read(
    path: &Path,
    request: &Request,
    sink: &mut impl Sink,
) -> Result<CheckedReader, CommandError> {
    let opened = if path == "-" {
        CheckedReader::open(io::stdin(), request)
    } else {
        let file = File::open(path).map_err(|why| ReadError::from(why).into());
        file.and_then(|file| CheckedReader::open(file, request))
    };
    let read = opened.and_then(|mut reader| reader.read_more(u64::MAX, sink).map(|_| reader));
    read.map_err(|refusal| failure(path, &refusal))
}

/// The cause, and the options that would help.
pub fn failure(path: &Path, Refusal { error, offers }: &Refusal) -> CommandError {
    let add = |cause: String, offer: &Offer| t!("offer", cause, advice = advice(offer));
    CommandError::File(cannot_be_used(&name_of(path), offers.iter().fold(error.message(), add)))
}

pub fn advice(Offer { change, request, summary, .. }: &Offer) -> String {
    let mut options = match change {
        Change::Content(Content::Throws) => vec!["--throws".into()],
        Change::Content(Content::Counts) => vec!["--counts".into()],
        Change::Content(Content::Digits) => vec!["--digits".into()],
        Change::LeaveOut(_) | Change::Read(_) => column_options(summary),
        Change::SkipBadCells | Change::AsDie => Vec::new(),
    };
    options.extend(request.skips_bad_cells.then(|| "--skip-bad".into()));
    let options = options.join(" ");
    match change {
        Change::Content(Content::Throws) => t!("offer-throws", options),
        Change::Content(Content::Counts) => t!("offer-counts", options),
        Change::Content(Content::Digits) => t!("offer-digits", options),
        Change::LeaveOut(columns) => {
            t!("offer-leave-out", columns = column_names(summary, columns), options)
        }
        Change::Read(columns) => {
            t!("offer-read", columns = column_names(summary, columns), options)
        }
        Change::SkipBadCells => t!("offer-skip-bad", options),
        Change::AsDie if options.is_empty() => t!("offer-fair"),
        Change::AsDie => t!("offer-fair-with", options),
    }
}

/// The `--column` options, by number. If a heading is the same number, a range of one such as `3-3`
/// keeps the two apart.
fn column_options(summary: &ReadSummary) -> Vec<String> {
    let read: Vec<_> = summary.columns_in(Role::Read).map(|(at, _)| at + 1).collect();
    let is_heading = |name: &str| summary.columns.iter().any(|column| column.heading == name);
    let option = |run: &[usize]| match run {
        [only] if !is_heading(&only.to_string()) => format!("--column {only}"),
        _ => format!("--column {}-{}", run[0], run[run.len() - 1]),
    };
    read.chunk_by(|one, next| one + 1 == *next).map(option).collect()
}

pub fn read_as_json(summary: &ReadSummary) -> Value {
    let column = |(at, column): (usize, &Column)| json!({"column": at + 1, "name": column.heading});
    summary.columns_in(Role::Read).map(column).collect()
}

pub fn left_out_as_json(summary: &ReadSummary) -> Value {
    let columns = summary
        .left_out()
        .map(|(at, column, why)| json!({"column": at + 1, "name": column.heading, "why": why}));
    let lines = summary
        .skipped
        .iter()
        .map(|(line, text)| json!({"line": line, "text": text, "why": "text"}));
    let counted = [(summary.more_skipped, "text"), (summary.comments, "comments")]
        .into_iter()
        .filter(|(lines, _)| *lines > 0);
    let cell = |(place, text): &(Place, String)| json!({"line": place.line, "column": place.column + 1, "name": place.heading, "text": text, "why": "bad_cell"});
    let more_cells = (summary.more_bad_cells > 0)
        .then(|| json!({"cells": summary.more_bad_cells, "why": "bad_cell"}));
    let sheets = summary.sheets.iter().skip(1).map(|name| json!({"name": name, "why": "sheet"}));
    columns
        .chain(lines)
        .chain(counted.map(|(lines, why)| json!({"lines": lines, "why": why})))
        .chain(summary.bad_cells.iter().map(cell))
        .chain(more_cells)
        .chain(sheets)
        .collect()
}
