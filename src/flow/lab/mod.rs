//! The Random Lab: the test frame, with its reports as dialogs.

mod forms;
mod reports;
pub mod samples;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub use reports::{band_verdict, brief};

use super::FlowSystems;
use super::catalogue::Program;
use super::dialog::Action;
use super::launch::Launch;
use super::screen::{Screen, leave, opens};
use super::stack::{Dialogs, Heard, chose};
use crate::rules::test_frame::{DEFAULT_DRAWS, Generator, TestFrame, TestPlan};

const NEXT: Action = Action::Ok;
const RUN_ALL: Action = Action::Pick(0);
const STOP: Action = Action::Pick(1);
const OWN_PAIR: Action = Action::Pick(2);
const GENERATORS: Action = Action::Pick(3);

/// A histogram grows over this many frames, unless that would make a frame slow.
const GROWING_FRAMES: u64 = 20;
const MOST_DRAWS_A_FRAME: u64 = 100_000;

pub fn plugin(app: &mut App) {
    app.add_sub_state::<LabState>().add_observer(opens(Program::Lab, Screen::Lab));
    app.add_systems(OnEnter(Screen::Lab), |mut commands: Commands, launch: Res<Launch>| {
        commands.insert_resource(Run::of_table(&launch, Generator::Sound));
    });
    app.add_systems(
        PreUpdate,
        (
            draw.run_if(in_state(LabState::Drawing)),
            (find_the_way, leave.run_if(chose(Action::Back))).run_if(in_state(Screen::Lab)),
        )
            .chain()
            .in_set(FlowSystems::Act),
    );
    let is_working = in_state(LabState::Drawing).or_else(in_state(LabState::Reading));
    app.add_systems(Update, stay_awake.run_if(is_working));
    app.add_plugins((reports::plugin, forms::plugin, samples::plugin));
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Lab)]
enum LabState {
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

/// Which reports the run stops at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stops {
    AtEach,
    AtFailure,
    Never,
}

#[derive(Resource)]
struct Run {
    frame: TestFrame,
    generator: Generator,
    draws_a_frame: u64,
    stops: Stops,
}

impl Run {
    fn new(plan: TestPlan, generator: Generator, draws: u64) -> Self {
        Self {
            frame: TestFrame::init(plan.generator(generator)),
            generator,
            draws_a_frame: (draws / GROWING_FRAMES).min(MOST_DRAWS_A_FRAME),
            stops: Stops::AtEach,
        }
    }

    fn of_table(launch: &Launch, generator: Generator) -> Self {
        let run = Self::new(TestPlan::new(launch.code_or_fresh()), generator, DEFAULT_DRAWS);
        Self {
            stops: if generator == Generator::Sound { Stops::AtEach } else { Stops::AtFailure },
            ..run
        }
    }

    fn state_after_report(&self) -> LabState {
        if self.frame.is_done() { LabState::Summary } else { LabState::Drawing }
    }
}

fn stay_awake(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

fn draw(
    heard: Res<Heard>,
    (mut run, mut dialogs): (ResMut<Run>, ResMut<Dialogs>),
    mut next: ResMut<NextState<LabState>>,
) {
    let is_hurried = run.stops != Stops::AtEach || heard.choice(NEXT).is_some();
    let draws = if is_hurried { MOST_DRAWS_A_FRAME } else { run.draws_a_frame };
    let judged = run.frame.report().cases.len();
    run.frame.advance(draws);
    let Some(case) = run.frame.report().cases.get(judged) else {
        return dialogs.update_body(reports::picture(run.frame.growing_histogram()));
    };
    if run.stops == Stops::AtEach || (run.stops == Stops::AtFailure && !case.passed) {
        run.stops = Stops::AtEach;
        next.set(LabState::Report);
    } else {
        next.set(run.state_after_report());
    }
}

fn find_the_way(
    (heard, state): (Res<Heard>, Res<State<LabState>>),
    mut run: ResMut<Run>,
    mut next: ResMut<NextState<LabState>>,
) {
    use LabState::*;
    let Some(action) = heard.base_action() else { return };
    next.set(match (**state, action) {
        (Generators, Action::Pick(_)) => return,
        (_, RUN_ALL) => {
            run.stops = Stops::Never;
            run.state_after_report()
        }
        (Report, NEXT) => run.state_after_report(),
        (SamplesReport, NEXT) | (_, STOP | Action::No) => Summary,
        (_, OWN_PAIR) => OwnPair,
        (_, GENERATORS) => Generators,
        _ => return,
    });
}
