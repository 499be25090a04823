//! Puts results on the saved boards of their games, and makes the boards that are missing.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::class::flow::board::open::OpenBoard;
use crate::programs::class::flow::{reading, saved};
use crate::programs::class::rules::board::{Board, Tally, TooMany};
use crate::programs::class::rules::formats::record::Record;
use crate::programs::class::rules::pasted::finding::{Found, GameResults, TooManyGames};
use crate::programs::class::rules::pasted::results_file::FileError;
use crate::programs::class::rules::teaching::ListsAndBoards;
use crate::save::{SaveError, Saves};
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::calendar::Calendar;

/// Why nothing was added.
#[derive(Debug)]
pub enum AddError {
    File(FileError),
    NoneFound,
    TooManyGames,
    TooManyResults(TooMany),
    Save(SaveError),
}

impl LocalizedError for AddError {
    fn message(&self) -> String {
        match self {
            Self::File(why) => why.message(),
            Self::NoneFound => t!("class-none-found"),
            Self::TooManyGames => TooManyGames.message(),
            Self::TooManyResults(why) => why.message(),
            Self::Save(why) => why.message(),
        }
    }
}

/// The outcome of adding results to the saved boards.
#[derive(Default)]
pub struct Added {
    pub tally: Tally,
    /// How many new or updated results went to a board other than the open one.
    pub elsewhere: usize,
    /// The words around the first few damaged results.
    pub around_damaged: Vec<String>,
}

#[derive(SystemParam)]
pub struct SavedBoards<'w> {
    pub saves: ResMut<'w, Saves>,
    pub catalogue: Res<'w, Catalogue>,
    pub calendar: Res<'w, Calendar>,
}

impl SavedBoards<'_> {
    pub fn add_text(
        &mut self,
        text: &str,
        open: Option<&mut OpenBoard>,
    ) -> Result<Added, AddError> {
        let mut found = Found::default();
        found.search(text).map_err(|TooManyGames| AddError::TooManyGames)?;
        if found.is_empty() {
            return Err(AddError::NoneFound);
        }
        self.add(found, open)
    }

    /// Adds all or nothing, in one change of the save.
    pub fn add(
        &mut self,
        found: Found,
        mut open: Option<&mut OpenBoard>,
    ) -> Result<Added, AddError> {
        let catalogue = *self.catalogue;
        let today = self.calendar.today().date;
        let changed = saved::change_teaching(&mut self.saves, |held| {
            let mut teaching = held.clone();
            let mut added = Added { around_damaged: found.around_damaged, ..Added::default() };
            added.tally.damaged = found.damaged;
            for results in found.games {
                // The open board has its results scored already.
                added.tally += match open.as_mut().filter(|open| open.code == results.class_code) {
                    Some(open) => add_game(results, &mut open.board, &mut teaching, today)?,
                    None => {
                        let board = &mut reading::empty_board(&results.game, catalogue);
                        let tally = add_game(results, board, &mut teaching, today)?;
                        added.elsewhere += tally.changes();
                        tally
                    }
                };
            }
            *held = teaching;
            Ok(added)
        });
        if let Some(open) = open {
            open.follow(saved::teaching(&self.saves));
        }
        changed.map_err(AddError::Save)?.map_err(AddError::TooManyResults)
    }
}

fn add_game(
    GameResults { class_code, records, .. }: GameResults,
    board: &mut Board,
    teaching: &mut ListsAndBoards,
    today: Date,
) -> Result<Tally, TooMany> {
    board.load(teaching.board(&class_code).map_or(&[], |held| &held.results), None);
    let title = records.iter().find_map(Record::title).unwrap_or_default();
    let tally = board.add(records)?;
    if tally.changes() > 0 {
        saved::ensure_board(teaching, &class_code, &title, today);
        if let Some(held) = teaching.board_mut(&class_code) {
            // A board may be made weeks before its lesson.
            if held.results.is_empty() {
                held.made = today;
            }
            held.results = board.to_saved();
        }
    }
    Ok(tally)
}
