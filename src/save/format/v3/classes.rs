//! The device's class boards, and the class games and challenges that were played on it.

use serde::Serialize;

use crate::save::format::parts::Parts;
use crate::save::format::v2;
pub use crate::save::format::v2::SavedBoard;

/// Codes and results are kept as their text.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Classes {
    /// The web page that links lead to from the desktop.
    pub page: Option<String>,
    /// The latest last.
    pub boards: Vec<SavedBoard>,
    /// What has been played here, finished or not, the latest last.
    pub sittings: Vec<String>,
}

impl Classes {
    pub(super) fn read(parts: &mut Parts) -> Self {
        let boards = parts.items("/classes/boards");
        Self {
            page: parts.read_or_default("/classes/page"),
            boards: boards.iter().filter_map(|at| SavedBoard::read(parts, at)).collect(),
            sittings: parts.list("/classes/sittings"),
        }
    }
}

impl From<v2::Classes> for Classes {
    fn from(old: v2::Classes) -> Self {
        Self { page: old.page, boards: old.boards, sittings: old.sittings }
    }
}
