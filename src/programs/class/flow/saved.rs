//! Boards and pupils' places, in the save. They belong to the device, not to a profile.

use jiff::civil::Date;

use super::ready;
use crate::common::set_game::SetGame;
use crate::common::text::printable;
use crate::programs::class::rules::code;
use crate::programs::class::rules::record::Record;
use crate::save::{Classes, SavedBoard, Saves};
use crate::shell::catalogue::Catalogue;

/// Enough for a whole class to take turns at one device.
const MOST_SITTINGS: usize = 60;
/// Well under what a save may hold.
const MOST_BYTES_ON_BOARDS: usize = 12 << 20;

pub fn board<'a>(saves: &'a Saves, code: &str) -> Option<&'a SavedBoard> {
    saves.save().classes.boards.iter().find(|board| board.code == code)
}

/// The teacher's own, or else that of its lesson.
pub fn title(board: &SavedBoard, catalogue: Catalogue) -> Option<String> {
    let own = Some(printable(&board.title)).filter(|title| !title.is_empty());
    own.or_else(|| ready::title_of(&code::read(&board.code).ok()?, catalogue))
}

/// Makes the board, unless it is there already.
pub fn keep_board(saves: &mut Saves, code: &str, title: &str, made: Date) {
    saves.change(|save| {
        let boards = &mut save.classes.boards;
        if boards.iter().all(|board| board.code != code) {
            let (code, title) = (code.into(), title.into());
            boards.push(SavedBoard { code, title, made, hides_names: false, results: Vec::new() });
        }
    });
}

pub fn change_board(saves: &mut Saves, code: &str, apply: impl FnOnce(&mut SavedBoard)) {
    saves.change(|save| save.classes.boards.iter_mut().find(|board| board.code == code).map(apply));
}

pub fn has_room_for(results: &[String], classes: &Classes) -> bool {
    let held = classes.boards.iter().flat_map(|board| &board.results);
    held.chain(results).map(String::len).sum::<usize>() <= MOST_BYTES_ON_BOARDS
}

/// Those who have played this game on this device, the latest first.
pub fn sittings<'a>(saves: &'a Saves, game: &'a SetGame) -> impl Iterator<Item = Record> + 'a {
    let texts = saves.save().classes.sittings.iter().rev();
    texts.flat_map(|text| Record::read(text)).filter(move |record| record.game == *game)
}

/// Keeps `now` in the place of what it was `before`.
pub fn keep_sitting(saves: &mut Saves, before: &Record, now: &Record) {
    let texts = [before.write(), now.write()];
    saves.change(|save| {
        let sittings = &mut save.classes.sittings;
        sittings.retain(|held| !texts.contains(held));
        sittings.push(texts[1].clone());
        sittings.drain(..sittings.len().saturating_sub(MOST_SITTINGS));
    });
}
