//! The review: why a move missed the target. [`dialog`] has no choices, so that each way of playing
//! can offer its own.

use bevy::prelude::*;

use super::panels::{Comparison, answer_in_short};
use super::{idea, practice};
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::{Act, Show};
use crate::programs::puzzles::flow::climb;
use crate::programs::puzzles::flow::running::RunningPuzzle;
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{Answer, Attempt, Cause, Direction, Review, Unit};
use crate::save::Saves;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Choice, Dialog};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Review), show_review);
}

/// The review of an attempt that has ended. `None` if it met its target.
pub fn dialog(attempt: &Attempt) -> Option<Dialog> {
    let review = attempt.review()?;
    let dialog = Dialog::question(title(review), []).lines(explanation(attempt, review));
    Some(dialog.body(Comparison::of(attempt, review)))
}

/// The whole review as lines, for a terminal. Empty if the attempt met its target.
pub fn in_words(attempt: &Attempt) -> Vec<String> {
    let text = dialog(attempt).map(|dialog| dialog.plain_text()).unwrap_or_default();
    text.lines().map(String::from).collect()
}

/// Takes back the move that missed. Going back to the first move empties the board, so that is a
/// Restart and costs no star.
pub fn try_from_here(review: &Review) -> Choice {
    let act = if review.turn == 0 { Act::Restart } else { Act::UndoFrom(review.turn) };
    Choice::new(t!("puzzle-try-again"), act).words(&["undo"])
}

pub fn cost_of_trying_from_here(review: &Review) -> Option<String> {
    (review.turn > 0).then(|| t!("puzzle-try-again-costs"))
}

fn title(review: &Review) -> String {
    match review.cause {
        Cause::LosesAtOnce => t!("review-loses-at-once"),
        Cause::MissesSureGuess => t!("review-misses-sure-guess"),
        Cause::LetsItEscape => t!("review-lets-it-escape"),
        Cause::ChangesNothing => t!("review-changes-nothing"),
        Cause::CostsTooMuch => t!("review-costs-too-much"),
        Cause::LeavesDearPile => t!("review-leaves-dear-pile"),
        Cause::PreparesBadly => t!("review-prepares-badly"),
        Cause::LeavesHeavyPile => t!("review-leaves-heavy-pile"),
        Cause::LeavesBigPile if review.slip.piles.len() == 1 => t!("review-leaves-too-many"),
        Cause::LeavesBigPile => t!("review-leaves-big-pile"),
        Cause::LeavesHardPile { .. } if review.slip.is_even() => t!("review-leaves-hard-half"),
        Cause::LeavesHardPile { .. } => t!("review-leaves-hard-pile"),
    }
}

/// What happened, and then what to learn from it.
fn explanation(attempt: &Attempt, review: &Review) -> Vec<String> {
    let Review { slip, hard_pile, .. } = review;
    let turn = review.turn + 1;
    let mut story = vec![match hard_pile.needs {
        Some(_) => t!("review-cost-a-star", turn),
        None => t!("review-lost", turn),
    }];
    if slip.piles.len() > 1 {
        story.push(t!("review-hardest", answer = answer_in_short(slip.played, hard_pile.answer)));
    } else if review.cause == Cause::LetsItEscape {
        story.push(t!("review-ran", count = hard_pile.count()));
    } else {
        story.push(t!("review-only-pile"));
    }
    story.extend(hard_pile.needs.map(|needs| match attempt.unit() {
        Unit::Guesses => {
            let needs = phrases::amount(Unit::Guesses, needs.into());
            t!("review-guesses-short", needs, had = slip.budget_after())
        }
        Unit::Coins => t!("review-coins-short", price = slip.cost, needs, had = slip.budget),
    }));
    if let Cause::LeavesHardPile { next, most_left } = review.cause {
        let next = phrases::played(attempt.board(), next);
        story.push(t!("review-even-the-best", next, most_left));
    }
    vec![story.join(" "), advice(attempt, review)]
}

fn advice(attempt: &Attempt, review: &Review) -> String {
    let case = match (review.cause, review.hard_pile.answer) {
        (Cause::MissesSureGuess | Cause::ChangesNothing, _) => return t!("review-check-first"),
        (Cause::LosesAtOnce, _) => "lost",
        (_, Answer::Direction(Direction::TooHigh)) => "high",
        _ => "other",
    };
    t!("review-advice", host = attempt.level().host().name, case)
}

fn show_review(puzzle: Res<RunningPuzzle>, saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    let attempt = &puzzle.attempt;
    let Some((review, dialog)) = attempt.review().zip(dialog(attempt)) else { return };
    let mut choices = Vec::new();
    choices.extend((review.turn > 0).then(|| try_from_here(review).aside()));
    choices.extend(practice::offer(attempt));
    choices.extend(idea::offer(saves.player(), attempt.level().host()));
    choices.push(Choice::new(t!("try-again"), Act::Restart).main());
    let dialog = dialog.offering(choices).lines(cost_of_trying_from_here(review));
    dialogs.publish(climb::screens::review(dialog, &puzzle).on_escape(Show(PuzzleState::Ended)));
}
