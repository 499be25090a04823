//! The class's sections of the save: a teacher's class lists and boards, and the games that pupils
//! played on this device.

use serde::Serialize;

use super::rules::class_list::list::{ClassList, Pupil};
use super::rules::formats::code;
use super::rules::formats::record::Record;
use super::rules::name::read_name;
use super::rules::saved_board::{SavedBoard, SavedResult};
use super::rules::teaching::ListsAndBoards;
use crate::common::text::printable;
use crate::common::words::t;
use crate::save::{Owner, Part, Parts, Section};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Classes {
    pub classes: PlayedHere,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct PlayedHere {
    /// The text of each game's result, finished or not, the latest last.
    pub sittings: Vec<String>,
}

impl Section for Classes {
    const OWNER: Owner = Owner::Device;

    fn read(parts: &mut Parts, at: &str) -> Self {
        Self { classes: PlayedHere { sittings: parts.list(&format!("{at}/classes/sittings")) } }
    }

    fn contents(&self) -> Vec<String> {
        let results = self.classes.sittings.len();
        (results > 0).then(|| t!("import-class-games", results)).into_iter().collect()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Teaching {
    pub teaching: ListsAndBoards,
}

impl Section for Teaching {
    const OWNER: Owner = Owner::Device;
    const IS_STORED_APART: bool = true;

    fn read(parts: &mut Parts, at: &str) -> Self {
        let lists = parts.items(&format!("{at}/teaching/class_lists"));
        let boards = parts.items(&format!("{at}/teaching/boards"));
        let teaching = ListsAndBoards {
            class_lists: lists
                .iter()
                .zip(1..)
                .map(|(at, number)| read_list(parts, at, number))
                .collect(),
            boards: boards.iter().filter_map(|at| read_board(parts, at)).collect(),
        };
        Self { teaching }
    }

    fn contents(&self) -> Vec<String> {
        let lists = self.teaching.class_lists.len();
        let boards = self.teaching.boards.len();
        let mut contents = Vec::new();
        contents.extend((lists > 0).then(|| t!("import-class-lists", lists)));
        contents.extend((boards > 0).then(|| t!("import-boards", boards)));
        contents
    }
}

fn is_printable(text: &str) -> bool {
    printable(text) == text
}

impl Part for Pupil {
    fn is_valid(&self) -> bool {
        self.spellings.iter().chain([&self.name]).all(|name| is_printable(name))
    }
}

impl Part for SavedResult {
    fn is_valid(&self) -> bool {
        let mut names = self.renamed.iter().chain([&self.name]);
        names.all(|name| read_name(name).is_ok()) && self.skill.is_possible()
    }
}

/// A list whose name is bad keeps its pupils, under its number.
fn read_list(parts: &mut Parts, at: &str, number: usize) -> ClassList {
    let name = parts.read_if(&format!("{at}/name"), |name: &String| is_printable(name));
    ClassList {
        name: name.unwrap_or_else(|| number.to_string()),
        pupils: parts.list(&format!("{at}/pupils")),
    }
}

/// `None` only if its code is bad: any other bad part is dropped by itself.
fn read_board(parts: &mut Parts, at: &str) -> Option<SavedBoard> {
    let mut board = SavedBoard {
        title: parts.read_or_default(&format!("{at}/title")),
        made: parts.read_or_default(&format!("{at}/made")),
        class: parts.read_or_default(&format!("{at}/class")),
        results: parts.list(&format!("{at}/results")),
        unread: parts.list(&format!("{at}/unread")),
        code: parts.read(&format!("{at}/code"))?,
    };
    // The migration from version 2 knows no result's format, and leaves them all unread.
    board.unread.retain(|text| {
        let own = |record: &Record| code::read(&board.code).is_ok_and(|game| game == record.game);
        let record = Record::read(text).ok().filter(own);
        board.results.extend(record.as_ref().map(SavedResult::of));
        record.is_none()
    });
    Some(board)
}
