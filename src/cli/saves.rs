//! `hunch stats`, `hunch export` and `hunch import`.

use std::io::{self, Write};
use std::path::Path;

use super::failure::{Failure, complain};
use crate::common::errors::LocalizedError;
use crate::common::text::printable;
use crate::common::words::t;
use crate::programs::CATALOGUE;
use crate::save::{Folder, Saves, Scope, exchange};
use crate::shell::clock::calendar::Today;
use crate::shell::hub::stats;
use crate::shell::hub::stats::StatsPage;
use crate::shell::transfer::contents::describe_export;
use crate::shell::transfer::import::describe_arrivals;

/// Opens the save, and fails if it could not be read. One that cannot be written will do.
pub fn open() -> Result<Saves, Failure> {
    let mut saves = Saves::open(Folder::of_user());
    for error in saves.take_errors() {
        if !saves.is_read() {
            return Err(Failure::File(error.message()));
        }
        complain(&error.message());
    }
    Ok(saves)
}

/// On standard error, as the file of an export may be standard output.
fn remark(lines: &[String]) {
    for line in lines {
        _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

pub fn stats(as_json: bool) -> Result<(), Failure> {
    let saves = open()?;
    let today = Today::now().date;
    let page = StatsPage::of(&saves, CATALOGUE, today, None);
    let text = if as_json {
        let StatsPage { stats, stars: (stars, _), .. } = &page;
        let figures = serde_json::json!({
            "player": saves.profile().map(|profile| &profile.account.name),
            "matches": stats.matches,
            "wins": stats.wins,
            "streak": stats.streak,
            "best_streak": stats.best_streak,
            "guesses_needed": stats.guesses_needed,
            "accuracy": page.totals().accuracy(),
            "luck": stats.totals.luck,
            "daily_streak": saves.player().daily.streak_on(today),
            "stars": stars,
        });
        format!("{figures:#}")
    } else {
        stats::dialog(&saves, page).plain_text()
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn export(file: &Path, only_mine: bool) -> Result<(), Failure> {
    let scope = if only_mine { Scope::OnePlayer } else { Scope::Everybody };
    let exported = open()?.export(scope).map_err(|why| Failure::File(why.message()))?;
    let old = exchange::export(&exported, file).map_err(Failure::File)?;
    let mut lines = describe_export(&exported.save);
    lines.extend(old.map(|old| t!("export-kept-old", file = old.display().to_string())));
    remark(&lines);
    Ok(())
}

pub fn import(file: &Path) -> Result<(), Failure> {
    let imported = exchange::open(file).map_err(Failure::File)?;
    let mut saves = open()?;
    let done = match imported.scope {
        Scope::Everybody => saves.replace_with(imported.save),
        Scope::OnePlayer => {
            saves.add_players(imported.save).map(|arrivals| remark(&describe_arrivals(&arrivals)))
        }
    };
    done.map_err(|why| Failure::File(why.message()))
}
