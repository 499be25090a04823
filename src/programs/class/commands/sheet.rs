//! `hunch class sheet`.

use std::io::{self, Write};

use crate::cli::saves;
use crate::cli::values::text;
use crate::common::paper::Printout;
use crate::programs::class::flow::paper::Worksheet;
use crate::programs::class::flow::questions::read_title;
use crate::programs::class::flow::reading;
use crate::programs::class::rules::formats::code::find;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::command_error::CommandError;
use crate::shell::settings::page_url;

#[derive(clap::Args)]
pub struct Sheet {
    /// The class code, or its link
    #[arg(value_parser = text)]
    code: String,
    /// The sheet's title
    #[arg(long, value_name = "TEXT", value_parser = text)]
    title: Option<String>,
    /// Print the teacher's key instead
    #[arg(long)]
    key: bool,
}

pub fn run(sheet: Sheet, catalogue: Catalogue) -> Result<(), CommandError> {
    let code = find(&sheet.code).unwrap_or(sheet.code);
    let game = CommandError::blaming("CODE", reading::game(&code, catalogue))?;
    let title = CommandError::blaming("--title", read_title(&sheet.title.unwrap_or_default()))?;
    let page = page_url::of(&saves::open(catalogue)?);
    let printout = if sheet.key { Printout::Key } else { Printout::Sheet };
    let html =
        Worksheet::of_game(game, title, catalogue).to_document(printout, page.as_ref(), catalogue);
    Ok(writeln!(io::stdout(), "{html}")?)
}
