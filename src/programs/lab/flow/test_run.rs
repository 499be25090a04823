//! The test frame as a Bevy plugin: `init` at start-up, then a slice of draws each frame.

use bevy::prelude::*;

use crate::programs::lab::rules::{FrameReport, TestFrame, TestPlan};

const DRAWS_A_FRAME: u64 = 200_000;

#[derive(Resource, Deref, DerefMut)]
struct TestRun(TestFrame);

fn plugin(plan: TestPlan) -> impl Plugin {
    move |app: &mut App| {
        let plan = plan.clone();
        let init = move |mut commands: Commands| {
            commands.insert_resource(TestRun(TestFrame::init(plan.clone())));
        };
        app.add_systems(Startup, init).add_systems(Update, (advance, exit_when_done).chain());
    }
}

/// Runs the test frame in a headless Bevy app. `watch` sees the frame after every slice of work.
///
/// ```
/// let plan = hunch::TestPlan::new(hunch::GameCode::new("lab")?).pair("1", "6");
/// assert!(hunch::run_test_frame(plan, |_| ()).passed());
/// # Ok::<(), hunch::CodeError>(())
/// ```
pub fn run_test_frame(plan: TestPlan, mut watch: impl FnMut(&TestFrame)) -> FrameReport {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, plugin(plan)));
    while app.should_exit().is_none() {
        app.update();
        watch(app.world().resource::<TestRun>());
    }
    app.world().resource::<TestRun>().report().clone()
}

fn advance(mut run: ResMut<TestRun>) {
    run.advance(DRAWS_A_FRAME);
}

fn exit_when_done(run: Res<TestRun>, mut exit: MessageWriter<AppExit>) {
    if run.is_done() {
        exit.write(if run.report().passed() { AppExit::Success } else { AppExit::error() });
    }
}
