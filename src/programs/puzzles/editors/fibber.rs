//! Changes how many numbers Fibber has.

use super::editor::Editor;
use super::numbers;
use crate::programs::puzzles::hosts::fibber::{HOST, MOST_NUMBERS};

pub const EDITOR: Editor = Editor {
    host: &HOST,
    first_draft: "5",
    open: |draft| numbers::open_plain(draft, MOST_NUMBERS),
    nearest_recipe: Some(|board| numbers::count_of(board).to_string()),
};
