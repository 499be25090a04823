//! Changes how many numbers Echo has.

use super::editor::Editor;
use super::numbers;
use crate::programs::puzzles::hosts::echo::{HOST, MOST_NUMBERS};

pub const EDITOR: Editor = Editor {
    host: &HOST,
    first_draft: "7",
    open: |draft| numbers::open_plain(draft, MOST_NUMBERS),
    nearest_recipe: Some(|board| numbers::count_of(board).to_string()),
};
