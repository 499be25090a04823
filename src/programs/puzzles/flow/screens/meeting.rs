//! Before the first guess: a host that is new tells its rule, and a day's puzzle whether it counts.

use bevy::prelude::*;

use super::today::DayScreens;
use crate::common::words::t;
use crate::programs::puzzles::flow::answers::{Go, Show};
use crate::programs::puzzles::flow::climb;
use crate::programs::puzzles::flow::running::RunningPuzzle;
use crate::programs::puzzles::flow::saving::saved;
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::HelpPolicy;
use crate::programs::puzzles::section::climb::ClimbRecords;
use crate::save::Saves;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, DialogKind};
use crate::shell::platform::InTerminal;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Meeting), introduce);
    app.add_systems(
        PreUpdate,
        record_rule_told.run_if(chose(Show(PuzzleState::Playing))).in_set(FlowSystems::Act),
    );
}

fn record_rule_told(puzzle: Res<RunningPuzzle>, mut saves: ResMut<Saves>) {
    let host = puzzle.attempt.level().host();
    if puzzle.assigned.is_none() && !saved::knows_rule(saves.player(), host) {
        saves.change_player(|player| saved::record_rule_told(player, host));
    }
}

fn introduce(
    puzzle: Res<RunningPuzzle>,
    saves: Res<Saves>,
    in_terminal: Option<Res<InTerminal>>,
    days: DayScreens,
    mut dialogs: ResMut<Dialogs>,
) {
    let attempt = &puzzle.attempt;
    let level = puzzle.attempt.level();
    // A terminal has no Menu to find the rule in, and an assigned level may be on a shared device.
    let tells_rule = in_terminal.is_some()
        || puzzle.assigned.is_some()
        || !saved::knows_rule(saves.player(), level.host());
    let play = Choice::new(t!("play"), Show(PuzzleState::Playing)).main();
    let mut dialog = Dialog::new(DialogKind::Notice, phrases::level(level), [play])
        .lines(tells_rule.then(|| phrases::rules(level.host())).into_iter().flatten())
        .line(phrases::target_and_stars(attempt))
        .on_escape(Go::Map);
    if puzzle.is_in_hand() {
        let records = saves.records::<ClimbRecords>();
        return dialogs.publish(climb::screens::meeting(dialog, &puzzle, &records.climb));
    }
    if puzzle.assigned.is_none() && attempt.help_policy() != HelpPolicy::Counted {
        dialog = dialog.line(t!("puzzle-help-costs"));
    }
    dialogs.publish(days.meeting(dialog, &puzzle));
}
