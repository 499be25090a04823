//! The class's section of the save: the boards, and the games that pupils played on this device.

use serde::Serialize;

use crate::common::words::t;
use crate::save::{Owner, Parts, SavedBoard, Section};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Classes {
    pub classes: BoardsAndResults,
}

/// Codes and results are kept as their text.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct BoardsAndResults {
    /// The saved boards, the latest last.
    pub boards: Vec<SavedBoard>,
    /// The result of each game that was played here, finished or not, the latest last.
    pub sittings: Vec<String>,
}

impl Section for Classes {
    const OWNER: Owner = Owner::Device;

    fn read(parts: &mut Parts, at: &str) -> Self {
        let boards = parts.items(&format!("{at}/classes/boards"));
        let classes = BoardsAndResults {
            boards: boards.iter().filter_map(|board| SavedBoard::read(parts, board)).collect(),
            sittings: parts.list(&format!("{at}/classes/sittings")),
        };
        Self { classes }
    }

    fn contents(&self) -> Vec<String> {
        let boards = self.classes.boards.len();
        let results = self.classes.sittings.len();
        let mut contents = Vec::new();
        if boards > 0 {
            contents.push(t!("import-boards", boards));
        }
        if results > 0 {
            contents.push(t!("import-class-games", results));
        }
        contents
    }
}
