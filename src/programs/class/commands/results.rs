//! `hunch class results`. Each game in the files has a board of its own.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::cli::values::path;
use crate::common::errors::LocalizedError;
use crate::common::words::{sentence, t};
use crate::programs::class::flow::board::standings;
use crate::programs::class::flow::reading;
use crate::programs::class::rules::board::{Board, Tally};
use crate::programs::class::rules::export;
use crate::programs::class::rules::formats::code;
use crate::programs::class::rules::pasted::finding::{Found, GameResults};
use crate::programs::class::rules::pasted::results_file::{self, FileError};
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::command_error::{CommandError, complain};

#[derive(clap::Args)]
pub struct Results {
    /// Any text that holds result links, or - for standard input
    #[arg(required = true, value_parser = path())]
    file: Vec<PathBuf>,
    /// Print them as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print them as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    results: Vec<export::Line>,
    repeated: usize,
    damaged: usize,
}

fn read(file: &Path) -> Result<String, CommandError> {
    let opened: io::Result<Box<dyn Read>> = match file.to_str() {
        Some("-") => Ok(Box::new(io::stdin())),
        _ => File::open(file).map(|file| Box::new(file) as _),
    };
    opened.map_err(FileError::from).and_then(results_file::read).map_err(|why| {
        let file = file.display().to_string();
        CommandError::File(t!("class-file-failed", file, cause = why.message()))
    })
}

/// Returns the boards in the order of their first results, and a tally of all the results found.
fn collect(files: &[PathBuf], catalogue: Catalogue) -> Result<(Vec<Board>, Tally), CommandError> {
    let mut found = Found::default();
    for file in files {
        found.search(&read(file)?).map_err(|why| CommandError::File(why.message()))?;
    }
    for words in &found.around_damaged {
        complain(&t!("class-damaged-at", words));
    }
    let mut tally = Tally { damaged: found.damaged, ..Tally::default() };
    let mut boards = Vec::new();
    for GameResults { game, records, .. } in found.games {
        let mut board = reading::empty_board(&game, catalogue);
        let added = board.add(records).map_err(|why| CommandError::File(why.message()))?;
        tally += added;
        boards.extend((added.new > 0).then_some(board));
    }
    Ok((boards, tally))
}

pub fn run(request: Results, catalogue: Catalogue) -> Result<(), CommandError> {
    let (boards, Tally { new, repeated, damaged, .. }) = collect(&request.file, catalogue)?;
    let results = boards.iter().flat_map(export::lines).collect();
    let mut out = io::stdout().lock();
    let counts = t!("class-counts", new, repeated, damaged);
    if request.json {
        let json = serde_json::to_string_pretty(&Json { results, repeated, damaged });
        return Ok(writeln!(out, "{}", json.map_err(io::Error::from)?)?);
    }
    if request.csv {
        if damaged > 0 || new == 0 {
            complain(&counts);
        }
        return Ok(out.write_all(&export::csv(&results, &t!("number-decimal-mark")))?);
    }
    for board in &boards {
        let game = reading::describe(&board.game, catalogue).map_err(CommandError::file)?;
        writeln!(
            out,
            "{}",
            t!("labelled", name = code::write(&board.game).unwrap_or_default(), value = game)
        )?;
        standings::in_words(board).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    Ok(writeln!(out, "{}", sentence(&counts))?)
}
