//! What the editors of a range of numbers share: how many there are, and which are knocked out.

use super::editor::{Advice, Control, Counter, Part, Place, Switch, Workbench};
use crate::common::words::t;
use crate::programs::puzzles::rules::recipe_text::read_number;
use crate::programs::puzzles::rules::{Board, RecipeParts, Set};

pub const PLACE: Place = Place::Counter("numbers");

pub fn counter<D: ToString>(count: u8, most: u8, draft_with: impl Fn(u8) -> D) -> Part {
    Part::Counter(Counter::new(PLACE, t!("maker-numbers"), count, 1..=most, draft_with))
}

pub fn use_fewer() -> Advice {
    Advice::at([PLACE], t!("maker-use-fewer"))
}

pub fn count_of(board: Board) -> u8 {
    board.secrets().all().count()
}

/// The workbench of a host that has nothing to change but how many numbers there are.
pub fn open_plain(draft: &str, most: u8) -> Option<Workbench> {
    let count = read_number(draft, 1..=most).ok()?;
    Some(Workbench {
        parts: vec![counter(count, most, |count| count), Part::Range(count)],
        instructions: t!("maker-how-numbers"),
        flaw: None,
        if_too_hard: use_fewer(),
    })
}

/// Reads `not-8-9`. Unlike a recipe, a draft may knock out every number.
pub fn read_gaps(parts: &mut RecipeParts, count: u8) -> Option<Set> {
    let items = parts.optional_list("not", count.into()).ok()?;
    items.into_iter().map(|item| Some(read_number(item, 1..=count).ok()? - 1)).collect()
}

/// `draft_with` gives the draft in which other numbers are knocked out.
pub fn switches(count: u8, gaps: Set, draft_with: impl Fn(Set) -> String) -> Part {
    let switch = |number: u8| {
        let only = Set::only(number - 1);
        let is_on = !gaps.contains(number - 1);
        let next = draft_with(if is_on { gaps | only } else { gaps - only });
        let name = if is_on { t!("maker-knock-out", number) } else { t!("maker-put-back", number) };
        Switch { place: Place::Number(number), is_on, control: Control::new(name, next) }
    };
    Part::Numbers((1..=count).map(switch).collect())
}

pub fn flaw_if_none_left(count: u8, gaps: Set) -> Option<Advice> {
    (gaps.count() == count)
        .then(|| Advice::at((1..=count).map(Place::Number), t!("maker-none-left")))
}
