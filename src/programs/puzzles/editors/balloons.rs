//! Changes how many numbers and balloons there are.

use super::editor::{Advice, Counter, Editor, Part, Place, Workbench};
use super::numbers;
use crate::common::words::t;
use crate::programs::puzzles::hosts::balloons::{HOST, MOST_BALLOONS, MOST_NUMBERS};
use crate::programs::puzzles::rules::RecipeParts;

pub const EDITOR: Editor = Editor {
    host: &HOST,
    first_draft: "8/2",
    open,
    nearest_recipe: Some(|board| {
        format!("{}/{}", numbers::count_of(board), board.reminder().unwrap_or(1))
    }),
};

const BALLOONS: Place = Place::Counter("balloons");

fn open(draft: &str) -> Option<Workbench> {
    let mut parts = RecipeParts::new(draft);
    let count = parts.number(1..=MOST_NUMBERS).ok()?;
    let balloons = parts.number(1..=MOST_BALLOONS).ok()?;
    parts.finish().ok()?;
    let with_balloons = |balloons| format!("{count}/{balloons}");
    let label = t!("maker-balloons");
    Some(Workbench {
        parts: vec![
            Part::Counter(Counter::new(
                BALLOONS,
                label,
                balloons,
                1..=MOST_BALLOONS,
                with_balloons,
            )),
            numbers::counter(count, MOST_NUMBERS, |count| format!("{count}/{balloons}")),
            Part::Balloons(balloons),
            Part::Range(count),
        ],
        instructions: t!("maker-how-balloons"),
        flaw: None,
        if_too_hard: Advice::at([BALLOONS, numbers::PLACE], t!("maker-add-balloon")),
    })
}
