//! Sets the stage in each frame, through the view of the host that is playing.

use bevy::prelude::*;
use bevy_egui::egui::{Id, vec2};

use super::character::{Mood, Pose};
use super::hosts::look_of;
use super::plan::Plan;
use super::pointing::Pointed;
use super::stage::Stage;
use crate::programs::puzzles::flow::running::{News, RunningPuzzle};
use crate::programs::puzzles::flow::states::{OnStage, PuzzleState, SCREEN};
use crate::programs::puzzles::rules::{Answer, Attempt, Direction, Outcome};
use crate::window::moment::{Moment, Timbre};
use crate::window::schedule::StageSystems;
use crate::window::stage::{Clock, Cue, Scene};
use crate::window::style::layout::{Layout, Place, place_cards};
use crate::window::style::theme::Theme;

const BEAT_SECONDS: f32 = 0.18;

pub fn plugin(app: &mut App) {
    app.init_resource::<Plan>().init_resource::<Beat>();
    place_cards(app, Place::WithStage, OnStage);
    for state in [PuzzleState::Meeting, PuzzleState::Playing, PuzzleState::Ended] {
        app.add_systems(OnEnter(state), react);
    }
    let direct = (dismiss_usual_host.run_if(in_state(SCREEN)), set_stage.run_if(in_state(OnStage)));
    app.add_systems(Update, direct.in_set(StageSystems::Direct));
}

/// When the host last spoke.
#[derive(Resource, Default)]
struct Beat(Option<f64>);

fn dismiss_usual_host(mut cue: ResMut<Cue>) {
    cue.spot = None;
}

fn has_just_popped(attempt: &Attempt) -> bool {
    let before = attempt.board_before(attempt.turns().len().saturating_sub(1));
    attempt.board().balloons_left() < before.balloons_left()
}

/// The dialog's tone sounds a direction, a win and a loss. These are the other answers' sounds.
fn react(
    puzzle: Res<RunningPuzzle>,
    clock: Clock,
    mut beat: ResMut<Beat>,
    mut moments: MessageWriter<Moment>,
) {
    if matches!(puzzle.news, News::Nothing | News::Answer) {
        beat.0 = Some(clock.now());
    }
    let Some(turn) = puzzle.attempt.turns().last().filter(|_| puzzle.news == News::Answer) else {
        return;
    };
    moments.write_batch(match turn.answer {
        _ if has_just_popped(&puzzle.attempt) => Some(Moment::Pop),
        Answer::Correct | Answer::Direction(_) | Answer::Late { .. } => None,
        Answer::Warmer | Answer::Clue { is_true: true, .. } => Some(Moment::Success),
        _ => Some(Moment::Answer),
    });
}

fn pose(stage: &Stage, beat: f32) -> Pose {
    let gaze = match stage.turns.last().and_then(|turn| turn.direction()) {
        Some((_, Direction::TooHigh)) => -1.0,
        Some((_, Direction::TooLow)) => 1.0,
        None => 0.0,
    };
    // It watches the tile that is pointed at.
    let watched =
        stage.pointed.and_then(|next| stage.plan.place_of(next.guess()?)).zip(stage.plan.host);
    let gaze = watched.map_or(gaze, |(tile, host)| {
        ((tile.center().x - host.center().x) / 200.0).clamp(-1.0, 1.0)
    });
    let mood = match stage.ending().map(|ending| ending.outcome) {
        Some(Outcome::Solved(_)) => Mood::Glad,
        Some(Outcome::OutOfGuesses | Outcome::OutOfBalloons) => Mood::Sad,
        None if stage.review.is_none() && has_just_popped(stage.attempt) => Mood::Startled,
        None => Mood::Calm,
    };
    Pose { mood, gaze, beat }
}

fn set_stage(
    mut clock: Clock,
    puzzle: Res<RunningPuzzle>,
    state: Res<State<PuzzleState>>,
    pointed: Pointed,
    beat: Res<Beat>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut plan: ResMut<Plan>,
    mut scene: ResMut<Scene>,
    mut timbre: ResMut<Timbre>,
) {
    let attempt = &puzzle.attempt;
    let look = look_of(puzzle.attempt.level().host());
    let review = attempt
        .ending()
        .and_then(|ending| ending.review.as_ref())
        .filter(|_| *state == PuzzleState::Review);
    let turns = &attempt.turns()[..review.map_or(attempt.turns().len(), |review| review.turn)];
    let board = attempt.board_before(turns.len());
    let pointed = { pointed }.at(&puzzle);
    *plan = Plan::new(board, (look.panel)(attempt, &theme), &layout, &theme);
    *timbre = look.timbre;
    let mut stage = Stage {
        scene: &mut scene,
        plan: &plan,
        theme: &theme,
        attempt,
        review,
        board,
        turns,
        pointed,
    };
    (look.set)(&mut stage);
    let Some(spot) = plan.host else { return };
    let is_on_beat = beat.0.is_some_and(|start| clock.progress(start, BEAT_SECONDS) < 1.0);
    let pose = pose(&stage, f32::from(is_on_beat && !theme.reduced_motion));
    let jump = if pose.mood == Mood::Glad { pose.beat * spot.height() * 0.2 } else { 0.0 };
    let figures = (look.character)(pose, &stage);
    scene.draw(Id::new(look.host), spot.translate(vec2(0.0, -jump)), &figures, theme.colours);
}
