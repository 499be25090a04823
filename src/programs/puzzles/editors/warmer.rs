//! Changes Warmer's numbers, and knocks some out.

use super::editor::{Editor, Workbench};
use super::numbers;
use crate::common::words::t;
use crate::programs::puzzles::hosts::gaps;
use crate::programs::puzzles::hosts::warmer::{HOST, MOST_NUMBERS};
use crate::programs::puzzles::rules::{RecipeParts, Set};

pub const EDITOR: Editor = Editor {
    host: &HOST,
    first_draft: "6",
    open,
    nearest_recipe: Some(|board| numbers::count_of(board).to_string()),
};

fn write(count: u8, gaps: Set) -> String {
    format!("{count}{}", gaps::to_text(gaps & Set::below(count)))
}

fn open(draft: &str) -> Option<Workbench> {
    let mut parts = RecipeParts::new(draft);
    let count = parts.number(1..=MOST_NUMBERS).ok()?;
    let gaps = numbers::read_gaps(&mut parts, count)?;
    parts.finish().ok()?;
    Some(Workbench {
        parts: vec![
            numbers::counter(count, MOST_NUMBERS, |count| write(count, gaps)),
            numbers::switches(count, gaps, |gaps| write(count, gaps)),
        ],
        instructions: t!("maker-how-warmer"),
        flaw: numbers::flaw_if_none_left(count, gaps),
        if_too_hard: numbers::use_fewer(),
    })
}
