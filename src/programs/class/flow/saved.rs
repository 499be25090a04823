//! Boards and pupils' places, in the save. They belong to the device, not to a profile, and only
//! a person removes one.

use std::collections::HashMap;

use jiff::civil::Date;
use rand::RngExt;

use super::{reading, ready};
use crate::common::assignment::Assignment;
use crate::common::text::printable;
use crate::programs::class::rules::formats::code;
use crate::programs::class::rules::formats::record::Record;
use crate::programs::class::rules::saved_board::SavedBoard;
use crate::programs::class::rules::scoring::score::Score;
use crate::programs::class::rules::teaching::ListsAndBoards;
use crate::programs::class::section::{Classes, Teaching};
use crate::save::{SaveError, Saves};
use crate::shell::catalogue::Catalogue;
use crate::shell::platform::system_rng;

pub fn teaching(saves: &Saves) -> &ListsAndBoards {
    &saves.save().get::<Teaching>().teaching
}

pub fn board<'a>(saves: &'a Saves, code: &str) -> Option<&'a SavedBoard> {
    teaching(saves).board(code)
}

/// The title that the teacher gave the board, or else that of its lesson.
pub fn title(board: &SavedBoard, catalogue: Catalogue) -> Option<String> {
    let own = Some(printable(&board.title)).filter(|title| !title.is_empty());
    own.or_else(|| ready::title_of(&code::read(&board.code).ok()?, catalogue))
}

/// Adds an empty board, unless it is there already. A teacher's only class is taken to be its class.
pub fn ensure_board(teaching: &mut ListsAndBoards, code: &str, title: &str, made: Date) {
    if teaching.board(code).is_some() {
        return;
    }
    let class = match &teaching.class_lists[..] {
        [only] => Some(only.name.clone()),
        _ => None,
    };
    teaching.boards.push(SavedBoard {
        code: code.into(),
        title: title.into(),
        made,
        class,
        results: Vec::new(),
        unread: Vec::new(),
    });
}

/// Makes the board, unless it is there already.
pub fn keep_board(saves: &mut Saves, code: &str, title: &str, made: Date) -> Result<(), SaveError> {
    change_teaching(saves, |teaching| ensure_board(teaching, code, title, made))
}

/// Changes the class lists or the boards, unless that would leave the save too large.
pub fn change_teaching<T>(
    saves: &mut Saves,
    apply: impl FnOnce(&mut ListsAndBoards) -> T,
) -> Result<T, SaveError> {
    saves.try_change(|save| apply(&mut save.get_mut::<Teaching>().teaching))
}

/// For a change that takes something away, which is never refused.
pub fn delete_from_teaching(saves: &mut Saves, apply: impl FnOnce(&mut ListsAndBoards)) {
    saves.change(|save| apply(&mut save.get_mut::<Teaching>().teaching));
}

/// All that has been played on this device, the latest first.
pub fn all_sessions(saves: &Saves) -> impl Iterator<Item = Record> {
    saves.save().get::<Classes>().classes.sittings.iter().rev().flat_map(|text| Record::read(text))
}

/// The sessions of one game on this device, the latest first.
pub fn sessions(saves: &Saves, game: &Assignment) -> impl Iterator<Item = Record> {
    all_sessions(saves).filter(move |record| record.game == *game)
}

/// The index of `session` in `texts`, and the record that is stored there.
fn find_session(texts: &[String], session: &Record) -> Option<(usize, Record)> {
    let identity = session.identity();
    texts.iter().enumerate().rev().find_map(|(place, text)| {
        let held = Record::read(text).ok()?;
        (held.game == session.game && held.identity() == identity).then_some((place, held))
    })
}

/// The saved record of `session`, if another window has played it further.
pub fn newer_record(saves: &Saves, session: &Record) -> Option<Record> {
    let (_, held) = find_session(&saves.save().get::<Classes>().classes.sittings, session)?;
    (held.revision > session.revision).then_some(held)
}

/// Replaces the saved record `before` with `now`. If another window has played on from there,
/// nothing changes, and this returns how far it has come.
pub fn save_session(saves: &mut Saves, before: &Record, now: &Record) -> Option<Record> {
    saves.change(|save| {
        let sittings = &mut save.get_mut::<Classes>().classes.sittings;
        match find_session(sittings, before) {
            Some((_, held)) if held.revision > before.revision => return Some(held),
            Some((place, _)) => _ = sittings.remove(place),
            None => {}
        }
        sittings.push(now.write());
        None
    })
}

pub fn remove_session(saves: &mut Saves, session: &Record) {
    saves.change(|save| {
        let sittings = &mut save.get_mut::<Classes>().classes.sittings;
        if let Some((place, _)) = find_session(sittings, session) {
            sittings.remove(place);
        }
    });
}

/// Gives a mark to each game that an earlier release left unfinished. A finished one may have been
/// handed in, so it stays as it is.
pub fn mark_unfinished(saves: &mut Saves, catalogue: Catalogue) {
    let mut judges = HashMap::new();
    saves.change(|save| {
        for text in &mut save.get_mut::<Classes>().classes.sittings {
            if let Ok(mut record) = Record::read(text)
                && record.mark.is_none()
            {
                // A solver is slow to start, so each game's judges serve all its results.
                let game = &record.game;
                let key = (game.kind, game.code.to_string(), game.set_up.clone());
                let judges = judges.entry(key).or_insert_with(|| reading::judges(game, catalogue));
                if Score::of(&record, judges).is_none() {
                    record.mark = Some(system_rng().random());
                    *text = record.write();
                }
            }
        }
    });
}
