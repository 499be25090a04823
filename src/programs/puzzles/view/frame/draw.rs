//! Draws the stage in each frame, using the `HostView` of the current host.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::planner::Planner;
use super::pointing::Pointing;
use super::{budget, line, shown_numbers};
use crate::programs::puzzles::flow::marking::Notepad;
use crate::programs::puzzles::flow::running::{News, RunningPuzzle};
use crate::programs::puzzles::flow::states::{OnStage, PuzzleState, SCREEN};
use crate::programs::puzzles::hosts::balloons::balloons_left;
use crate::programs::puzzles::rules::{Answer, Attempt, Direction, Move, Outcome};
use crate::programs::puzzles::view::host_view::HostView;
use crate::programs::puzzles::view::hosts::view_of;
use crate::programs::puzzles::view::overlay::{Overlay, Press};
use crate::programs::puzzles::view::plan::Plan;
use crate::programs::puzzles::view::stage::Stage;
use crate::window::dialog::keypad::Keypad;
use crate::window::feedback::{Feedback, Timbre};
use crate::window::schedule::StageSystems;
use crate::window::stage::character::{Mood, Pose};
use crate::window::stage::{AnimationClock, Character, Host, ProgramScene, Spotlight, add_stage};
use crate::window::style::layout::{Layout, Place, place_cards};
use crate::window::style::theme::Theme;

const BOUNCE_SECONDS: f32 = 0.18;
/// A tile this far to one side turns the host's eyes all the way.
const FULL_GAZE_DISTANCE: f32 = 200.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Plan>().init_resource::<Overlay>().init_resource::<LastSpoke>();
    add_stage(app, SCREEN);
    place_cards(app, Place::WithStage, OnStage);
    for state in [PuzzleState::Meeting, PuzzleState::Playing, PuzzleState::Ended] {
        app.add_systems(OnEnter(state), react_to_answer);
    }
    app.add_systems(
        Update,
        (
            hide_mascot.run_if(in_state(SCREEN)),
            (plan_stage, draw_stage).chain().run_if(in_state(OnStage)),
        )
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
    let pointed = stage.pointed.map(Press::Move);
    let hotspot = stage.overlay.hotspots.iter().find(|it| Some(&it.press) == pointed.as_ref());
    let watched = hotspot.map(|hotspot| hotspot.area).zip(stage.plan.host);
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

fn plan_for(
    host_view: &HostView,
    attempt: &Attempt,
    picked: Option<i64>,
    stage: Rect,
    theme: &Theme,
) -> Plan {
    let board = attempt.board();
    let margin = vec2(theme.roomy_or_compact(24.0, 7.0), theme.roomy_or_compact(10.0, 5.0));
    let mut planner = Planner {
        stage: stage.shrink2(margin),
        theme,
        numbers: &shown_numbers::in_view(attempt),
        range: board.secrets().code_shape().is_none().then(|| board.secrets().range()),
        turned_to: picked.or(board.possible().first().copied()).unwrap_or_default(),
        panel: (host_view.panel)(attempt, theme),
        board: None,
        has_jumps: host_view.has_jumps,
    };
    let Some(own) = host_view.board else { return planner.plan() };
    let most = (own.most)(attempt, theme);
    let mut plan = Plan::default();
    for least in (own.least)(attempt, theme) {
        planner.board = Some([least, most]);
        plan = planner.plan();
        if plan.board.is_some() {
            break;
        }
    }
    plan
}

/// On a wide screen, the host can stand at the left of a card that leaves it no room on the stage.
fn spot_beside_card(layout: &Layout, theme: &Theme) -> Option<Rect> {
    let room = (layout.screen.width() - theme.scaled(520.0)) / 2.0;
    let centre = pos2(layout.screen.left() + room - 130.0, layout.screen.bottom() - 130.0);
    (room >= 230.0 && !layout.is_sideways())
        .then(|| Rect::from_center_size(centre, Vec2::splat(170.0)))
}

fn plan_stage(
    puzzle: Res<RunningPuzzle>,
    mut pointing: Pointing,
    layout: Res<Layout>,
    theme: Res<Theme>,
    mut plan: ResMut<Plan>,
    mut keypad: ResMut<Keypad>,
) {
    let attempt = &puzzle.attempt;
    let host_view = view_of(attempt.level().host());
    let picked = (pointing.pointed(&puzzle).and_then(Move::guess))
        .or(attempt.ending().map(|ending| ending.reveal.secret));
    let plan_in = |stage| plan_for(host_view, attempt, picked, stage, &theme);
    *plan = plan_in(layout.stage);
    if pointing.typed().is_some() {
        let without_keys = plan_in(layout.stage_without_keys);
        keypad.has_tiles = without_keys.tiles.is_some() || without_keys.board.is_some();
    } else {
        plan.host = plan.host.or(spot_beside_card(&layout, &theme));
    }
}

fn draw_stage(
    mut clock: AnimationClock,
    puzzle: Res<RunningPuzzle>,
    mut pointing: Pointing,
    notepad: Res<Notepad>,
    last_spoke: Res<LastSpoke>,
    theme: Res<Theme>,
    plan: Res<Plan>,
    mut scene: ProgramScene,
    mut overlay: ResMut<Overlay>,
    mut spotlight: ResMut<Spotlight>,
    mut host: ResMut<Host>,
    mut timbre: ResMut<Timbre>,
) {
    let attempt = &puzzle.attempt;
    let host_view = view_of(puzzle.attempt.level().host());
    *overlay = Overlay::default();
    spotlight.0 = Some(theme.colours.of_ink(host_view.sky));
    *timbre = host_view.timbre;
    let mut stage = Stage {
        scene: &mut scene,
        overlay: &mut overlay,
        plan: &plan,
        theme: &theme,
        attempt,
        board: attempt.board(),
        turns: attempt.turns(),
        pointed: pointing.pointed(&puzzle),
        typed: &pointing.typed().unwrap_or_default(),
        notepad: &notepad,
    };
    budget::draw(&mut stage);
    line::draw(&mut stage);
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
