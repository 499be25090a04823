//! The options and the work that `hunch fair` and `hunch test-frame --samples` share.

use std::fs::File;
use std::io;
use std::path::Path;

use serde_json::{Value, json};

use super::failure::{Failure, cannot_be_used};
use super::values::text;
use crate::common::causes::Cause;
use crate::common::words::t;
use crate::programs::lab::rules::reading::{
    Account, By, Column, ColumnName, Content, Reader, Request, Role, Sink, Trouble,
};

#[derive(clap::Args)]
#[group(id = "reading", multiple = true)]
pub struct Options {
    /// Read only this column, named by its heading or its number. It may be given many times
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
            ..request
        }
    }
}

pub fn name_of(path: &Path) -> String {
    if path == "-" { t!("standard-input") } else { path.display().to_string() }
}

pub fn read(path: &Path, request: &Request, sink: &mut impl Sink) -> Result<Account, Failure> {
    let opened = if path == "-" {
        Reader::open(io::stdin(), request)
    } else {
        File::open(path).map_err(Trouble::from).and_then(|file| Reader::open(file, request))
    };
    let mut reader = opened.map_err(|trouble| refusal(path, &trouble, None))?;
    match reader.read_on(u64::MAX, sink) {
        Ok(_) => Ok(reader.account().clone()),
        Err(trouble) => Err(refusal(path, &trouble, Some(reader.account()))),
    }
}

/// The cause, and the option that would help.
pub fn refusal(path: &Path, trouble: &Trouble, account: Option<&Account>) -> Failure {
    let cause = trouble.clause();
    let cause = match trouble {
        Trouble::MayBeCounts => t!("offer-counts", cause),
        Trouble::MayBeDigits(_) => t!("offer-digits", cause),
        Trouble::TooFew(1..) => t!("offer-fair", cause),
        Trouble::BadCell(..) if account.is_some_and(has_choice) => {
            t!("offer-column", cause)
        }
        _ => cause,
    };
    Failure::File(cannot_be_used(&name_of(path), cause))
}

/// Whether other columns could be read.
pub fn has_choice(account: &Account) -> bool {
    account.columns.len() > 1
}

pub fn read_as_json(account: &Account) -> Value {
    let column = |(at, column): (usize, &Column)| json!({"column": at + 1, "name": column.heading});
    account.columns_in(Role::Read).map(column).collect()
}

pub fn left_out_as_json(account: &Account) -> Value {
    let columns = account
        .left_out()
        .map(|(at, column, why)| json!({"column": at + 1, "name": column.heading, "why": why}));
    let lines = account
        .skipped
        .iter()
        .map(|skipped| json!({"line": skipped.line, "text": skipped.text, "why": "text"}));
    let counted = [(account.more_skipped, "text"), (account.comments, "comments")]
        .into_iter()
        .filter(|(lines, _)| *lines > 0);
    columns
        .chain(lines)
        .chain(counted.map(|(lines, why)| json!({"lines": lines, "why": why})))
        .collect()
}
