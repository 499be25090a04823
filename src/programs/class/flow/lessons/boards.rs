//! The teacher's boards, the latest first: a few on the first screen, and all of them in pages.

use crate::common::words::t;
use crate::programs::class::flow::{questions, saved};
use crate::programs::class::rules::saved_board::SavedBoard;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::calendar::day_in_words;
use crate::shell::dialog::{Choice, Dialog, ShellAction};

const LATEST: usize = 3;
const PAGE_LENGTH: usize = 20;

/// The answer that opens `#board/` with this class code, or this lesson's name.
pub struct GoToBoard(pub String);

/// The answer that shows a page of all the boards, from 0.
pub struct ShowPage(pub usize);

/// `words` makes the label of the board's title and its count of results.
fn offer(
    board: &SavedBoard,
    catalogue: Catalogue,
    words: &dyn Fn(String, usize) -> String,
) -> Choice {
    let title = saved::title(board, catalogue).unwrap_or_else(|| board.code.clone());
    let label = words(title, board.results.len());
    // Several classes may have the same lesson on one day.
    let label = match &board.class {
        Some(class) => t!("class-board-of-class", class, board = label),
        None => label,
    };
    Choice::new(label, GoToBoard(board.code.clone())).aside()
}

pub fn latest(saves: &Saves, catalogue: Catalogue) -> impl Iterator<Item = Choice> {
    let boards = &saved::teaching(saves).boards;
    let all = Choice::new(t!("class-all-boards"), ShowPage(0)).aside();
    let latest = boards.iter().rev().take(LATEST).map(move |board| {
        let day = day_in_words(board.made);
        offer(board, catalogue, &|title, count| t!("class-saved-board", title, day, count))
    });
    let choices = latest.chain((boards.len() > LATEST).then_some(all));
    choices.map(|choice| questions::under(t!("class-boards"), choice))
}

pub fn page(saves: &Saves, page: usize, catalogue: Catalogue) -> Dialog {
    let boards = &saved::teaching(saves).boards;
    let pages = boards.len().div_ceil(PAGE_LENGTH).max(1);
    let page = page.min(pages - 1);
    let shown = boards.iter().rev().skip(page * PAGE_LENGTH).take(PAGE_LENGTH);
    let under_its_day = |board: &SavedBoard| {
        let choice =
            offer(board, catalogue, &|title, count| t!("class-board-of-day", title, count));
        questions::under(day_in_words(board.made), choice)
    };
    let mut choices: Vec<_> = shown.map(under_its_day).collect();
    if page > 0 {
        choices.push(Choice::new(t!("class-newer"), ShowPage(page - 1)));
    }
    if page + 1 < pages {
        choices.push(Choice::new(t!("class-older"), ShowPage(page + 1)).main());
    }
    Dialog::question(t!("class-all-boards"), choices)
        .line(t!("class-boards-page", page = page + 1, all = pages))
        .on_escape(ShellAction::Close)
}
