//! A hint in words: first the nudge, and then why the move is good.

use crate::common::words::t;
use crate::programs::puzzles::flow::answers::Act;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{Attempt, Board, Fit, Hint, Nudge, Reason};
use crate::shell::dialog::{Choice, Dialog};

/// A longer list would not fit in the prompt.
const MOST_CODES_IN_PROMPT: usize = 10;

/// A terminal has a word for each step.
pub fn typed_choices() -> [Choice; 2] {
    [
        Choice::new(t!("nudge-title"), Act::Nudge).words(&["nudge"]).staged(),
        Choice::new(t!("nudge-show-move"), Act::ShowMove).words(&["hint"]).staged(),
    ]
}

/// Whether the nudge is a list that needs a dialog of its own.
pub fn is_long(board: Board) -> bool {
    !board.shows_what_fits() && board.possible().len() > MOST_CODES_IN_PROMPT
}

pub fn long_nudge(attempt: &Attempt, figures: Nudge) -> Dialog {
    let choices = [Choice::new(t!("nudge-show-move"), Act::ShowMove), Choice::ok(Act::PutCardBack)];
    let dialog = Dialog::question(t!("nudge-title"), choices).line(nudge(attempt, figures));
    dialog.on_escape(Act::PutCardBack)
}

/// A question that leads to a best move, from the host's idea and this position. Each host's words
/// use the figures that matter to it.
pub fn nudge(attempt: &Attempt, nudge: Nudge) -> String {
    let board = attempt.board();
    let possible = board.possible();
    if !board.shows_what_fits() {
        let codes = phrases::runs(board, &possible).join(", ");
        return t!("nudge-codes", count = possible.len(), codes);
    }
    let count = possible.len();
    if count == 1 {
        return t!("nudge-only-one");
    }
    if nudge.can_try_each {
        return t!("nudge-try-each", count);
    }
    let reminder = board.reminder().unwrap_or_default();
    let below = possible.iter().filter(|&&number| number < reminder).count();
    let fitting = board.tiles().filter(|&(_, fit)| fit == Fit::Fits).count();
    t!(
        "nudge",
        host = attempt.level().host().name,
        count,
        lowest = possible[0],
        reminder,
        has_reminder = u8::from(board.reminder().is_some()),
        below,
        above = count - below,
        fewer = below.min(count - below),
        fitting,
        needing_a_lie = count - fitting,
        needed = nudge.cost_needed,
        most_left = nudge.most_left,
        is_card = u8::from(nudge.is_card)
    )
}

pub fn why(hint: &Hint, board: Board) -> String {
    let count = hint.cost_needed;
    match hint.reason {
        Reason::OnlyOneLeft => t!("puzzle-why-only"),
        Reason::ShutsOut { place } => t!("why-shuts-out", place),
        Reason::Waits => t!("why-waits"),
        Reason::BalancesCost { price, lower, higher } => {
            t!("why-balances", price, lower, higher, count)
        }
        Reason::CostsLeast { price, rest } => t!("why-costs-least", price, rest, count),
        Reason::OnlySafeGuess => t!("puzzle-why-safe"),
        Reason::TryEach { left } => t!("puzzle-why-each", left),
        Reason::BalancesWeight { most_fitting } => t!("why-weight", most_fitting),
        Reason::PreparesNext => t!("puzzle-why-prepares"),
        Reason::RuledOutButSplits { most_left } => t!("puzzle-why-splits", most_left),
        Reason::SmallestWorstCase { most_left } => t!("puzzle-why-smallest", most_left),
        Reason::LooksAhead { tempting } => {
            t!("puzzle-why-ahead", tempting = phrases::played(board, tempting), count)
        }
    }
}
