//! Before the first guess, the host tells its rule.

use bevy::prelude::*;

use super::today::Sharing;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::{Go, Show};
use crate::programs::puzzles::flow::phrases;
use crate::programs::puzzles::flow::running::RunningPuzzle;
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{HelpPolicy, Level};
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Choice, Dialog, DialogKind};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Meeting), introduce);
}

fn introduce(puzzle: Res<RunningPuzzle>, sharing: Sharing, mut dialogs: ResMut<Dialogs>) {
    let attempt = &puzzle.attempt;
    let level = puzzle.attempt.level();
    let play = Choice::new(t!("play"), Show(PuzzleState::Playing)).main();
    let mut dialog = Dialog::new(DialogKind::Notice, phrases::level(level), [play])
        .lines(phrases::rules(level.host()))
        .line(phrases::target_and_stars(attempt))
        .on_escape(Go::Map);
    if puzzle.assigned.is_none() && attempt.help_policy() != HelpPolicy::Counted {
        dialog = dialog.line(t!("puzzle-help-costs"));
    }
    if puzzle.assigned.is_none()
        && let Some(day) = level.day()
    {
        dialog = dialog.lines((day > sharing.today()).then(|| t!("daily-tomorrow")));
        let before = day.yesterday().ok().map(|day| Go::to(&Level::of_day(HOSTS, day)));
        dialog = dialog.offering(before.map(|go| Choice::new(t!("puzzle-day-before"), go)));
        dialog = match sharing.text(attempt) {
            _ if attempt.help_policy() == HelpPolicy::Counted => {
                dialog.line(t!("puzzle-first-try"))
            }
            Some(text) => sharing.add(dialog.line(t!("puzzle-played-already")), text),
            None => dialog.line(t!("daily-earlier")),
        };
    }
    dialogs.publish(dialog);
}
