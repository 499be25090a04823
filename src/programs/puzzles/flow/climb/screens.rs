//! What Climb changes in the dialogs of a puzzle: its rule, its ending and its review.

use super::saving::has_met_target;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::{Show, way_out};
use crate::programs::puzzles::flow::running::{ClimbRole, RunningPuzzle};
use crate::programs::puzzles::flow::start::ClimbStart;
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::rules::HelpPolicy;
use crate::programs::puzzles::rules::climb::ascent::{StepChange, TOP_STEP};
use crate::programs::puzzles::section::climb::Climb;
use crate::shell::dialog::{Choice, Dialog, Ending, Rank, Tone};

pub fn change_in_words(change: StepChange) -> String {
    let steps = change.to.abs_diff(change.from);
    match (change.met_target(), change.to) {
        (true, TOP_STEP) => t!("climb-at-top"),
        (true, _) => t!("climb-up", steps),
        (false, _) => t!("climb-down", steps),
    }
}

/// Adapts the dialog that tells the host's rule. A terminal also gets the step and the recipe.
pub fn meeting(usual: Dialog, puzzle: &RunningPuzzle, climb: &Climb) -> Dialog {
    let counts = puzzle.attempt.help_policy() == HelpPolicy::Counted;
    let in_window = usual.line(if counts { t!("climb-first-try") } else { t!("climb-warm-up") });
    let mut in_terminal = in_window.clone();
    let step = t!("climb-step", step = climb.ascent.step());
    let host = std::mem::replace(&mut in_terminal.title, step);
    let recipe = t!("climb-recipe", recipe = puzzle.attempt.level().to_string());
    in_terminal.lines.splice(..0, [recipe, host]);
    in_window.or_in_terminal(in_terminal)
}

fn next() -> Choice {
    Choice::new(t!("next"), ClimbStart::Play).words(&["next"])
}

fn news(puzzle: &RunningPuzzle) -> Option<String> {
    match puzzle.climb.as_ref()? {
        ClimbRole::Finished(Some(change)) => {
            Some(t!("climb-now", change = change_in_words(*change), step = change.to))
        }
        ClimbRole::Finished(None) => Some(t!("climb-warmed-up")),
        ClimbRole::Retry | ClimbRole::InHand { .. } => Some(t!("climb-retried")),
    }
}

/// Adapts the ending. It keeps the lesser choices of `usual`, and `in_terminal` has none of its own.
pub fn ending(usual: Dialog, in_terminal: Dialog, puzzle: &RunningPuzzle) -> Dialog {
    let mut in_window = usual.lines(news(puzzle));
    in_window.choices.retain(|choice| choice.rank == Rank::Aside);
    in_window.choices.push(match puzzle.climb {
        Some(ClimbRole::Retry) => Choice::new(t!("climb-misses"), ClimbStart::Misses),
        _ => way_out(puzzle),
    });
    if has_met_target(&puzzle.attempt) {
        in_window.choices.push(next().main());
    } else {
        let review = Choice::new(t!("puzzle-see-review"), Show(PuzzleState::Review));
        in_window.choices.extend([next(), review.main()]);
        // A win that misses the target still slips, so it gets no confetti.
        in_window.ending.take_if(|ending| *ending == Ending::Win);
        if in_window.tone == Tone::Good {
            in_window.tone = Tone::Plain;
        }
    }
    let in_terminal = in_terminal.lines(news(puzzle)).offering([next()]);
    in_window.or_in_terminal(in_terminal)
}

/// Adapts the review, whose main choice now leads on to the next puzzle.
pub fn review(mut usual: Dialog, puzzle: &RunningPuzzle) -> Dialog {
    if matches!(puzzle.climb, Some(ClimbRole::Finished(_))) {
        for choice in usual.choices.iter_mut().filter(|choice| choice.rank == Rank::Main) {
            choice.rank = Rank::Plain;
        }
        usual.choices.push(next().main());
    }
    usual
}
