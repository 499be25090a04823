//! `hunch stats`, `hunch export` and `hunch import`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::command::{RunCommand, command};
use super::values::path;
use crate::common::errors::LocalizedError;
use crate::common::text::printable;
use crate::common::words::t;
use crate::save::{Folder, Saves, Scope, exchange};
use crate::shell::catalogue::command_error::{CommandError, complain};
use crate::shell::catalogue::{Catalogue, Command, CommandContext};
use crate::shell::clock::calendar::Today;
use crate::shell::hub::stats;
use crate::shell::transfer::contents::describe_export;
use crate::shell::transfer::import::describe_imported;

pub const COMMANDS: &[Command] = &[command::<Stats>(), command::<Export>(), command::<Import>()];

/// Opens the save, and fails if it could not be read. A read-only save is accepted.
pub fn open(catalogue: Catalogue) -> Result<Saves, CommandError> {
    let mut saves = Saves::open(Folder::of_user(), catalogue.schema());
    for error in saves.take_errors() {
        if !saves.is_read() {
            return Err(CommandError::File(error.message()));
        }
        complain(&error.message());
    }
    Ok(saves)
}

/// Prints to standard error, as an export may be writing to standard output.
fn remark(lines: &[String]) {
    for line in lines {
        _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

/// Print the statistics of whoever is signed in
#[derive(clap::Parser)]
#[command(name = "stats")]
struct Stats {
    /// Print them as JSON
    #[arg(long)]
    json: bool,
}

impl RunCommand for Stats {
    fn run(self, CommandContext { catalogue, .. }: CommandContext) -> Result<(), CommandError> {
        let saves = open(catalogue)?;
        let page = catalogue.stats(saves.player(), Today::now().date, None);
        let text = if self.json {
            let name = saves.profile().map(|profile| profile.account.name.clone());
            let keys = page.json.into_iter().chain([("player", name.into())]);
            format!("{:#}", serde_json::Value::from_iter(keys))
        } else {
            stats::notice(&saves, page, None).plain_text()
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

/// Write the save to a file
#[derive(clap::Parser)]
#[command(name = "export")]
struct Export {
    /// The file to write
    #[arg(value_parser = path())]
    file: PathBuf,
    /// Write only the player who is signed in
    #[arg(long)]
    mine: bool,
}

impl RunCommand for Export {
    fn run(self, context: CommandContext) -> Result<(), CommandError> {
        let saves = open(context.catalogue)?;
        let scope = if self.mine { Scope::OnePlayer } else { Scope::Everybody };
        let exported = saves.export(scope).map_err(CommandError::file)?;
        let old =
            exchange::export(&exported, &self.file, saves.schema()).map_err(CommandError::file)?;
        let mut lines = describe_export(&exported.save);
        lines.extend(old.map(|old| t!("export-kept-old", file = old.display().to_string())));
        remark(&lines);
        Ok(())
    }
}

/// Add the one player in a file, or replace the save with a whole one and keep the old aside
#[derive(clap::Parser)]
#[command(name = "import")]
struct Import {
    /// A file that was exported
    #[arg(value_parser = path())]
    file: PathBuf,
}

impl RunCommand for Import {
    fn run(self, CommandContext { catalogue, .. }: CommandContext) -> Result<(), CommandError> {
        let imported =
            exchange::open(&self.file, &catalogue.schema()).map_err(CommandError::file)?;
        let mut saves = open(catalogue)?;
        match imported.scope {
            Scope::Everybody => saves.replace_with(imported.save).map_err(CommandError::file)?,
            Scope::OnePlayer => {
                let arrivals = saves.add_players(imported.save).map_err(CommandError::file)?;
                remark(&describe_imported(&arrivals));
            }
        }
        Ok(())
    }
}
