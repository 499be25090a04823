//! A pair of the player's own, and the choice of generator.

use bevy::prelude::*;

use super::reports::TO_SUMMARY;
use super::run::{LabState, Run};
use crate::common::errors::LocalizedError;
use crate::common::parsing::number::read_integer;
use crate::common::random::{Bounds, BoundsError};
use crate::common::words::t;
use crate::programs::lab::rules::{DEFAULT_DRAWS, DRAWS, Generator, TestPlan};
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, Field, Form};
use crate::shell::launch::Launch;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(LabState::OwnPair), ask_for_pair)
        .add_systems(OnEnter(LabState::Generators), offer_generators);
    app.add_systems(
        PreUpdate,
        (
            take_pair.run_if(in_state(LabState::OwnPair)).run_if(chose(TestPair)),
            take_generator.run_if(in_state(LabState::Generators)),
        )
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
struct TestPair;

struct UseGenerator(Generator);

/// Low and high, which must make a valid pair.
pub fn bounds_fields() -> [Field; 2] {
    let low = Field::number(t!("lab-low")).checked_by(|typed| {
        read_integer(&typed[0], i64::MIN..=i64::MAX).err().map(|why| why.sentence())
    });
    let high = Field::number(t!("lab-high")).checked_by(|typed| {
        let why = Bounds::read(&typed[0], &typed[1]).err();
        why.filter(|why| !matches!(why, BoundsError::Low(_))).map(|why| why.sentence())
    });
    [low, high]
}

/// Any low and high are welcome: the frame tests that an invalid pair is refused.
fn pair_prompt(values: &[String]) -> Dialog {
    let draws = Field::number(t!("lab-draws-field"))
        .checked_by(|typed| read_integer(&typed[2], DRAWS).err().map(|why| why.sentence()));
    let form = Form::of([Field::number(t!("lab-low")), Field::number(t!("lab-high")), draws]);
    let test = Choice::new(t!("lab-test"), TestPair);
    Dialog::prompt(t!("lab-own-pair"), form.holding(values).checked(), test).on_escape(TO_SUMMARY)
}

fn ask_for_pair(mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(pair_prompt(&["1".into(), "20".into(), DEFAULT_DRAWS.to_string()]));
}

fn take_pair(
    reply: Res<CurrentReply>,
    launch: Res<Launch>,
    mut run: ResMut<Run>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<LabState>>,
) {
    let plan = TestPlan::new(launch.code_or_fresh()).pair(reply.value(0), reply.value(1));
    let draws = read_integer(reply.value(2), DRAWS).map(i64::unsigned_abs);
    match draws.and_then(|draws| Ok(Run::new(plan.draws(draws)?, run.generator, draws))) {
        Ok(own) => {
            *run = own;
            next.set(LabState::Drawing);
        }
        Err(_) => dialogs.publish(pair_prompt(reply.values())),
    }
}

fn offer_generators(run: Res<Run>, mut dialogs: ResMut<Dialogs>) {
    let choice = |&generator: &Generator| {
        Choice::new(generator.name().into(), UseGenerator(generator))
            .switch(generator == run.generator)
    };
    dialogs.publish(
        Dialog::question(t!("lab-choose"), [Choice::cancel(TO_SUMMARY).main()])
            .offering(Generator::ALL.iter().map(choice))
            .line(t!("lab-choose-line"))
            .on_escape(TO_SUMMARY),
    );
}

fn take_generator(
    reply: Res<CurrentReply>,
    launch: Res<Launch>,
    mut run: ResMut<Run>,
    mut next: ResMut<NextState<LabState>>,
) {
    if let Some(&UseGenerator(generator)) = reply.answer() {
        *run = Run::of_table(&launch, generator);
        next.set(LabState::Drawing);
    }
}
