//! Puts results on the saved boards of their games, and makes the boards that are missing.

use std::collections::HashSet;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use super::dialog::OpenBoard;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::programs::class::flow::{reading, saved};
use crate::programs::class::rules::board::{Board, Tally, TooMany};
use crate::programs::class::rules::finding::{Found, GameResults, TooManyGames};
use crate::programs::class::rules::results_file::FileError;
use crate::programs::class::section::Classes;
use crate::save::{SaveError, SavedBoard, Saves};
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
        let changed = self.saves.try_change(|save| {
            let mut boards = save.get_mut::<Classes>().classes.boards.clone();
            let mut added = Added::default();
            added.tally.damaged = found.damaged;
            for results in found.games {
                // The open board has its results scored already.
                added.tally += match open.as_mut().filter(|open| open.code == results.class_code) {
                    Some(open) => add_game(results, &mut open.board, &mut boards, today)?,
                    None => {
                        let board = &mut reading::empty_board(&results.game, catalogue);
                        let tally = add_game(results, board, &mut boards, today)?;
                        added.elsewhere += tally.changes();
                        tally
                    }
                };
            }
            save.get_mut::<Classes>().classes.boards = boards;
            Ok(added)
        });
        if let Some(open) = open {
            open.follow(&self.saves);
        }
        changed.map_err(AddError::Save)?.map_err(AddError::TooManyResults)
    }
}

fn add_game(
    GameResults { class_code, records, .. }: GameResults,
    board: &mut Board,
    boards: &mut Vec<SavedBoard>,
    today: Date,
) -> Result<Tally, TooMany> {
    let place = boards.iter().position(|held| held.code == class_code);
    let held: &[String] = place.map_or(&[], |place| &boards[place].results);
    board.load(held);
    // Results that this release cannot show stay in the save.
    let shown: HashSet<_> = board.rows().iter().map(|row| &row.text).collect();
    let unshown: Vec<_> = held.iter().filter(|text| !shown.contains(text)).cloned().collect();
    let tally = board.add(records)?;
    if tally.changes() > 0 {
        let results = board.rows().iter().map(|row| row.text.clone()).chain(unshown).collect();
        match place {
            Some(place) => boards[place].results = results,
            None => boards.push(SavedBoard { results, ..saved::new_board(&class_code, "", today) }),
        }
    }
    Ok(tally)
}
