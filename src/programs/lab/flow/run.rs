//! The Lab's states, and the run that draws a slice of numbers each frame.

use bevy::prelude::*;

use super::reading::stay_awake;
use crate::programs::lab::rules::{DEFAULT_DRAWS, Generator, TestFrame, TestPlan};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::launch::Launch;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::{Screen, remove_resource};

pub const SCREEN: Screen = Screen::Program("lab");

/// A histogram grows over this many frames, unless that would make a frame slow.
const GROWING_FRAMES: u64 = 20;
const MOST_DRAWS_A_FRAME: u64 = 100_000;

pub fn plugin(app: &mut App) {
    app.add_sub_state::<LabState>();
    app.add_systems(OnEnter(SCREEN), start_table)
        .add_systems(OnExit(SCREEN), remove_resource::<Run>);
    app.add_systems(
        PreUpdate,
        (draw.run_if(in_state(LabState::Drawing)), navigate.run_if(in_state(SCREEN)))
            .chain()
            .in_set(FlowSystems::Act),
    );
    let is_working = in_state(LabState::Drawing).or_else(in_state(LabState::Reading));
    app.add_systems(Update, stay_awake.run_if(is_working));
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = SCREEN)]
pub enum LabState {
    #[default]
    Drawing,
    Report,
    Summary,
    OwnPair,
    Generators,
    SamplesForm,
    Reading,
    SamplesReport,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LabAction {
    /// Finishes the pair that is being drawn.
    Hurry,
    Next,
    RunAll,
    To(LabState),
    Samples,
    TestDie,
}

/// Which reports the run stops at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stops {
    AtEach,
    AtFailure,
    Never,
}

#[derive(Resource)]
pub struct Run {
    pub frame: TestFrame,
    pub generator: Generator,
    draws_a_frame: u64,
    stops: Stops,
}

impl Run {
    pub fn new(plan: TestPlan, generator: Generator, draws: u64) -> Self {
        Self {
            frame: TestFrame::init(plan.generator(generator)),
            generator,
            draws_a_frame: (draws / GROWING_FRAMES).min(MOST_DRAWS_A_FRAME),
            stops: Stops::AtEach,
        }
    }

    pub fn of_table(launch: &Launch, generator: Generator) -> Self {
        let stops = if generator == Generator::Sound { Stops::AtEach } else { Stops::AtFailure };
        Self { stops, ..Self::new(TestPlan::new(launch.code_or_fresh()), generator, DEFAULT_DRAWS) }
    }

    fn state_after_report(&self) -> LabState {
        if self.frame.is_done() { LabState::Summary } else { LabState::Drawing }
    }
}

fn start_table(mut commands: Commands, launch: Res<Launch>) {
    commands.insert_resource(Run::of_table(&launch, Generator::Sound));
}

fn draw(
    reply: Res<CurrentReply>,
    mut run: ResMut<Run>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<LabState>>,
) {
    let is_hurried = run.stops != Stops::AtEach || reply.is(LabAction::Hurry);
    let draws = if is_hurried { MOST_DRAWS_A_FRAME } else { run.draws_a_frame };
    let judged = run.frame.report().cases.len();
    run.frame.advance(draws);
    let Some(case) = run.frame.report().cases.get(judged) else {
        return run.frame.growing_histogram().into_iter().for_each(|bars| dialogs.amend_body(bars));
    };
    if run.stops == Stops::AtEach || (run.stops == Stops::AtFailure && !case.passed) {
        run.stops = Stops::AtEach;
        next.set(LabState::Report);
    } else {
        next.set(run.state_after_report());
    }
}

fn navigate(reply: Res<CurrentReply>, mut run: ResMut<Run>, mut next: ResMut<NextState<LabState>>) {
    match reply.answer() {
        Some(LabAction::RunAll) => {
            run.stops = Stops::Never;
            next.set(run.state_after_report());
        }
        Some(LabAction::Next) => next.set(run.state_after_report()),
        Some(LabAction::To(state)) => next.set(*state),
        Some(LabAction::Hurry | LabAction::Samples | LabAction::TestDie) | None => {}
    }
}
