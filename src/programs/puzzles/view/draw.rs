//! Draws the stage in each frame, using the `HostView` of the current
//! host.

use bevy::prelude::*;

use super::hosts::view_of;
use super::plan::Plan;
use super::pointing::PointedMove;
use super::stage::Stage;
use crate::programs::puzzles::flow::running::{News, RunningPuzzle};
use crate::programs::puzzles::flow::states::{OnStage, PuzzleState, SCREEN};
use crate::programs::puzzles::hosts::balloons::balloons_left;
use crate::programs::puzzles::rules::{Answer, Attempt, Direction, Outcome};
use crate::window::feedback::{Feedback, Timbre};
use crate::window::schedule::StageSystems;
use crate::window::stage::character::{Mood, Pose};
use crate::window::stage::{AnimationClock, Character, Host, ProgramScene, add_stage};
use crate::window::style::layout::{Layout, Place, place_cards};
use crate::window::style::theme::Theme;

const BOUNCE_SECONDS: f32 = 0.18;
/// A tile this far to one side turns the host's eyes all the way.
const FULL_GAZE_DISTANCE: f32 = 200.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Plan>().init_resource::<LastSpoke>();
    add_stage(app, SCREEN);
    place_cards(app, Place::WithStage, OnStage);
    for state in [PuzzleState::Meeting, PuzzleState::Playing, PuzzleState::Ended] {
        app.add_systems(OnEnter(state), react_to_answer);
    }
    app.add_systems(
        Update,
        (hide_mascot.run_if(in_state(SCREEN)), draw_stage.run_if(in_state(OnStage)))
            .chain()
            .in_set(StageSystems::Direct),
    );
}

/// When the host last spoke, in the seconds of [`AnimationClock`]. It bounces just afterwards.
#[derive(Resource, Default)]
struct LastSpoke(Option<f64>);

fn hide_mascot(mut host: ResMut<Host>) {
    host.spot = None;
}

fn has_just_popped(attempt: &Attempt) -> bool {
    let before = attempt.board_before(attempt.turns().len().saturating_sub(1));
    balloons_left(attempt.board()) < balloons_left(before)
}

/// Starts the host's bounce, and sounds the answer. Too high, too low, a win and a loss are left
/// out, since the window sounds those from the dialog.
fn react_to_answer(
    puzzle: Res<RunningPuzzle>,
    clock: AnimationClock,
    mut last_spoke: ResMut<LastSpoke>,
    mut feedback: MessageWriter<Feedback>,
) {
    if matches!(puzzle.news, News::Nothing | News::Answer) {
        last_spoke.0 = Some(clock.now());
    }
    if puzzle.news != News::Answer {
        return;
    }
    let Some(turn) = puzzle.attempt.turns().last() else { return };
    feedback.write_batch(match turn.answer {
        _ if has_just_popped(&puzzle.attempt) => Some(Feedback::Pop),
        Answer::Correct | Answer::Direction(_) | Answer::Late { .. } => None,
        Answer::Warmer | Answer::Clue { is_true: true, .. } => Some(Feedback::Success),
        _ => Some(Feedback::Answer),
    });
}

fn pose(stage: &Stage, bounce: f32) -> Pose {
    let gaze = match stage.turns.last().and_then(|turn| turn.direction()) {
        Some((_, Direction::TooHigh)) => -1.0,
        Some((_, Direction::TooLow)) => 1.0,
        None => 0.0,
    };
    // The host looks at the tile that the player points at.
    let watched =
        stage.pointed.and_then(|next| stage.plan.place_of(next.guess()?)).zip(stage.plan.host);
    let gaze = watched.map_or(gaze, |(tile, host)| {
        ((tile.center().x - host.center().x) / FULL_GAZE_DISTANCE).clamp(-1.0, 1.0)
    });
    let mood = match stage.ending().map(|ending| ending.outcome) {
        Some(Outcome::Solved(_)) => Mood::Glad,
        Some(Outcome::OverBudget | Outcome::DeadEnd) => Mood::Sad,
        None if has_just_popped(stage.attempt) => Mood::Startled,
        None => Mood::Calm,
    };
    Pose { mood, gaze, bounce }
}

fn draw_stage(
    mut clock: AnimationClock,
    puzzle: Res<RunningPuzzle>,
    mut pointed: PointedMove,
    last_spoke: Res<LastSpoke>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut plan: ResMut<Plan>,
    mut scene: ProgramScene,
    mut host: ResMut<Host>,
    mut timbre: ResMut<Timbre>,
) {
    let attempt = &puzzle.attempt;
    let host_view = view_of(puzzle.attempt.level().host());
    let turns = attempt.turns();
    let board = attempt.board();
    let pointed = pointed.at(&puzzle);
    *plan = Plan::new(board, (host_view.panel)(attempt, &theme), &layout, &theme);
    *timbre = host_view.timbre;
    let mut stage =
        Stage { scene: &mut scene, plan: &plan, theme: &theme, attempt, board, turns, pointed };
    (host_view.draw)(&mut stage);
    if plan.host.is_none() {
        return;
    }
    let is_bouncing = last_spoke.0.is_some_and(|start| clock.progress(start, BOUNCE_SECONDS) < 1.0);
    let pose = pose(&stage, f32::from(is_bouncing && !theme.reduced_motion));
    let character =
        Character::Custom { name: host_view.host, figures: (host_view.character)(pose, &stage) };
    *host = Host { character, spot: plan.host, pose };
}
