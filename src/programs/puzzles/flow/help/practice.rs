//! Play that half: the player tries the review's hard pile. Nothing is saved, and it leads back.

use bevy::prelude::*;

use crate::common::words::t;
use crate::programs::puzzles::flow::answers::Act;
use crate::programs::puzzles::flow::running::{News, RunningPuzzle};
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{Answer, Attempt, Review};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Ended), announce_end);
    app.add_systems(
        PreUpdate,
        begin_or_leave.run_if(resource_exists::<RunningPuzzle>).in_set(FlowSystems::Act),
    );
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Practise {
    Begin,
    /// Goes back to the review.
    Leave,
}

/// The review's choice, unless its move ended play and so left no pile to try.
pub fn offer(attempt: &Attempt) -> Option<Choice> {
    let review = attempt.review()?;
    let label = t!("hard-pile-begin", piles = review.slip.piles.len());
    attempt.can_practise().then(|| Choice::new(label, Practise::Begin))
}

pub fn leave() -> Choice {
    Choice::new(t!("puzzle-see-review"), Practise::Leave)
}

/// What the prompt says before the first move of practice. `None` at any other time.
pub fn challenge(attempt: &Attempt) -> Option<String> {
    let review = attempt.practised_review()?;
    let is_first_move = attempt.turns().len() == review.turn + 1;
    let had = review.slip.budget_after();
    let amount = phrases::amount(attempt.unit(), had.into());
    is_first_move.then(|| t!("hard-pile-challenge", had, amount))
}

fn begin_or_leave(
    reply: Res<CurrentReply>,
    mut puzzle: ResMut<RunningPuzzle>,
    mut state: ResMut<NextState<PuzzleState>>,
) {
    match reply.answer() {
        None => return,
        Some(Practise::Begin) => puzzle.attempt.begin_practice(),
        Some(Practise::Leave) => puzzle.attempt.end_practice(),
    }
    puzzle.news = News::Nothing;
    let is_practice = puzzle.attempt.is_practice();
    state.set(if is_practice { PuzzleState::Playing } else { PuzzleState::Review });
}

fn findings(attempt: &Attempt, review: &Review) -> [String; 2] {
    let turns = &attempt.turns()[review.turn + 1..];
    let used: usize = turns.iter().map(|turn| usize::from(turn.cost)).sum();
    let amount = phrases::amount(attempt.unit(), used);
    let is_found = turns.last().is_some_and(|turn| turn.answer == Answer::Correct);
    let needs = review.hard_pile.needs.unwrap_or_default();
    [
        if is_found { t!("hard-pile-found", amount) } else { t!("hard-pile-not-found") },
        t!("hard-pile-lesson", needs, had = review.slip.budget_after()),
    ]
}

fn announce_end(puzzle: Res<RunningPuzzle>, mut dialogs: ResMut<Dialogs>) {
    let attempt = &puzzle.attempt;
    let Some((review, last)) = attempt.practised_review().zip(attempt.turns().last()) else {
        return;
    };
    let again = Choice::new(t!("puzzle-restart"), Act::Restart);
    let dialog = Dialog::question(phrases::answer(last), [again, leave().main()]);
    dialogs.publish(dialog.lines(findings(attempt, review)).on_escape(Practise::Leave));
}
