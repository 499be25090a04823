//! After the last guess: the result, and the ways on from it.

use bevy::prelude::*;

use super::today::DayScreens;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::{Go, Show};
use crate::programs::puzzles::flow::assignment::referee;
use crate::programs::puzzles::flow::help::{idea, review};
use crate::programs::puzzles::flow::maker::offers::MakerOffers;
use crate::programs::puzzles::flow::running::{News, RunningPuzzle};
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::flow::{answers, climb};
use crate::programs::puzzles::rules::{
    Attempt, Direction, Ending, Fit, HelpPolicy, Level, Outcome, Stars, Unit,
};
use crate::save::Saves;
use crate::shell::catalogue::referee::{Challenge, LeaveRound};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Body, Choice, Dialog, DialogKind, ShellAction};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Ended), (announce_result, idea::record_printed).chain());
}

/// The body of the result, whose title is the last answer and whose first line is the verdict.
pub struct ResultBody(pub Option<Stars>);

impl Body for ResultBody {
    fn lines(&self) -> Vec<String> {
        Vec::new()
    }
}

fn verdict(attempt: &Attempt, ending: &Ending) -> Vec<String> {
    let number = ending.reveal.secret;
    match ending.outcome {
        Outcome::Solved(stars) => vec![phrases::solved(attempt, stars)],
        Outcome::OverBudget => match attempt.unit() {
            Unit::Guesses => vec![t!("puzzle-not-solved"), t!("puzzle-out-of-guesses", number)],
            Unit::Coins => vec![t!("puzzle-not-solved"), t!("puzzle-out-of-coins", number)],
        },
        Outcome::DeadEnd => {
            let host = attempt.level().host().name;
            vec![t!("puzzle-not-solved"), t!("puzzle-dead-end", host, number)]
        }
    }
}

/// The line in which a host that may lie says whether it did, and where.
fn confession(attempt: &Attempt, ending: &Ending) -> Option<String> {
    let lie = ending.reveal.lie.and_then(|turn| attempt.turns()[turn].direction());
    let could_lie = attempt.board_before(1).tiles().any(|(_, fit)| fit == Fit::FitsIfLied);
    match lie {
        Some((guess, Direction::TooHigh)) => Some(t!("puzzle-lied-high", guess)),
        Some((guess, Direction::TooLow)) => Some(t!("puzzle-lied-low", guess)),
        None => could_lie.then(|| t!("puzzle-no-lie")),
    }
}

/// The line in which a secret that moves tells where it has been.
fn path(ending: &Ending) -> Option<String> {
    let places: Vec<_> = ending.reveal.path.iter().map(i64::to_string).collect();
    (!places.is_empty()).then(|| t!("puzzle-path", places = places.join(", ")))
}

fn announce_result(
    mut puzzle: ResMut<RunningPuzzle>,
    saves: Res<Saves>,
    days: DayScreens,
    maker: MakerOffers,
    mut dialogs: ResMut<Dialogs>,
) {
    if puzzle.attempt.is_practice() {
        return;
    }
    // Coming back from the review is no new win or loss.
    let is_news = std::mem::replace(&mut puzzle.news, News::Nothing) == News::Answer;
    let attempt = &puzzle.attempt;
    let level = puzzle.attempt.level();
    let Some((ending, last)) = attempt.ending().zip(attempt.turns().last()) else { return };
    let stars = attempt.stars_at_stake();
    let was_only_help = ending.review.is_none() && attempt.help_policy() == HelpPolicy::Helped;
    let result = |kind, choices: Vec<Choice>| {
        let dialog = Dialog::new(kind, phrases::answer(last), choices)
            .lines(verdict(attempt, ending))
            .lines(confession(attempt, ending))
            .lines(path(ending))
            .lines(was_only_help.then(|| t!("puzzle-helped")))
            .body(ResultBody(stars));
        match (is_news, stars) {
            (false, _) => dialog,
            (true, Some(_)) => dialog.won(),
            (true, None) => dialog.lost(),
        }
    };
    // An assigned level has one try, so there is nothing to ask.
    if let Some(assigned) = &puzzle.assigned {
        let next = Choice::new(t!("next"), LeaveRound).main();
        let progress =
            t!("puzzle-set-progress", number = assigned.before.len() + 1, levels = assigned.levels);
        let notice = result(DialogKind::Notice, vec![next]);
        return dialogs.publish(notice.line(progress).on_escape(LeaveRound));
    }
    let is_idea_due = ending.review.is_some() && idea::is_due(saves.player(), level.host());
    let see_idea = Choice::new(t!("puzzle-see-idea"), Go::Idea(level.host())).aside();
    let in_window = result(DialogKind::Question, next_steps(level, ending))
        .offering(is_idea_due.then_some(see_idea))
        .offering(referee::challenge(attempt).map(Challenge::offer))
        .on_escape(Go::Map);
    let mut typed_choices = vec![answers::restart(), answers::next_level(level)];
    typed_choices.extend(level.next().map(|_| answers::to_map()));
    let tells_idea = idea::is_printed(saves.player(), attempt);
    if puzzle.climb.is_some() {
        let told = with_review_and_idea(result(DialogKind::Question, vec![]), attempt, tells_idea);
        let dialog = climb::screens::ending(in_window, told, &puzzle);
        return dialogs.publish(maker.ending(dialog, &puzzle));
    }
    let in_terminal =
        with_review_and_idea(result(DialogKind::Question, typed_choices), attempt, tells_idea)
            .lines(attempt.review().and_then(review::cost_of_trying_from_here))
            .offering(attempt.review().map(review::try_from_here));
    let dialog = days.ending(in_window.or_in_terminal(in_terminal), &puzzle);
    dialogs.publish(maker.ending(dialog, &puzzle));
}

/// Adds the review and the idea to the result, because a terminal has no screens to show them on.
fn with_review_and_idea(dialog: Dialog, attempt: &Attempt, tells_idea: bool) -> Dialog {
    let idea = tells_idea.then(|| idea::in_words(attempt.level().host()));
    dialog
        .lines(review::in_words(attempt))
        .lines(idea.into_iter().flatten())
        .on_escape(ShellAction::Thank)
}

fn next_steps(level: &Level, ending: &Ending) -> Vec<Choice> {
    let restart = answers::restart();
    if ending.earns_idea_card {
        vec![restart, Choice::new(t!("puzzle-see-idea"), Show(PuzzleState::Idea)).main()]
    } else if ending.review.is_some() {
        let review = Choice::new(t!("puzzle-see-review"), Show(PuzzleState::Review));
        vec![restart, answers::next_level(level), review.main()]
    } else {
        vec![restart, answers::next_level(level).main()]
    }
}
