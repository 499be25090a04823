//! `hunch stats`, `hunch export` and `hunch import`.

use std::io::{self, Write};
use std::path::Path;

use super::failure::{Failure, complain};
use crate::common::causes::Cause;
use crate::programs::CATALOGUE;
use crate::save::{Folder, Saves, Trouble, exchange};
use crate::shell::stats::{self, StatsPage};

/// Opens the save, and fails if it could not be read.
fn open() -> Result<Saves, Failure> {
    let mut saves = Saves::open(Folder::of_user());
    for trouble in saves.take_troubles() {
        match trouble {
            Trouble::Repaired(..) => complain(&trouble.clause()),
            _ => return Err(Failure::File(trouble.clause())),
        }
    }
    Ok(saves)
}

pub fn stats(as_json: bool) -> Result<(), Failure> {
    let (saves, today) = (open()?, jiff::Zoned::now().date());
    let page = StatsPage::of(&saves, CATALOGUE, today, None);
    let text = if as_json {
        let StatsPage { stats, daily_streak, stars: (stars, _) } = &page;
        let figures = serde_json::json!({
            "player": saves.profile().map(|profile| &profile.account.name),
            "matches": stats.matches,
            "wins": stats.wins,
            "streak": stats.streak,
            "best_streak": stats.best_streak,
            "guesses_needed": stats.guesses_needed,
            "accuracy": page.totals().accuracy(),
            "luck": stats.totals.luck,
            "daily_streak": daily_streak,
            "stars": stars,
        });
        format!("{figures:#}")
    } else {
        stats::dialog(&saves, page).plain_text()
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn export(file: &Path) -> Result<(), Failure> {
    exchange::export(&open()?, file).map_err(Failure::File)
}

pub fn import(file: &Path) -> Result<(), Failure> {
    let imported = exchange::open(file).map_err(Failure::File)?;
    open()?.import(imported).map_err(|why| Failure::File(why.clause()))
}
