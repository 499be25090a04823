//! A pair of the player's own, and the choice of generator.

use bevy::prelude::*;

use super::{LabState, Run};
use crate::flow::FlowSystems;
use crate::flow::dialog::{Action, Choice, Dialog, Field};
use crate::flow::launch::Launch;
use crate::flow::stack::{Dialogs, Heard};
use crate::rules::number::read_integer;
use crate::rules::test_frame::{DEFAULT_DRAWS, DRAWS, Generator, TestPlan};
use crate::rules::text::sentence;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(LabState::OwnPair), ask_for_pair)
        .add_systems(OnEnter(LabState::Generators), offer_generators);
    app.add_systems(
        PreUpdate,
        (
            take_pair.run_if(in_state(LabState::OwnPair)),
            take_generator.run_if(in_state(LabState::Generators)),
        )
            .in_set(FlowSystems::Act),
    );
}

/// Any low and high are welcome: the frame tests that an invalid pair is refused.
fn pair_form() -> Dialog {
    let draws = Field::number("Draws")
        .checked_by(|typed| read_integer(&typed[2], DRAWS).err().map(sentence));
    Dialog::prompt(
        "Your own pair",
        vec![Field::number("Low"), Field::number("High"), draws],
        "Test",
    )
    .on_escape(Action::No)
}

fn ask_for_pair(mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(pair_form().holding(&["1".into(), "20".into(), DEFAULT_DRAWS.to_string()]));
}

fn take_pair(
    (heard, launch): (Res<Heard>, Res<Launch>),
    (mut run, mut dialogs): (ResMut<Run>, ResMut<Dialogs>),
    mut next: ResMut<NextState<LabState>>,
) {
    let Some(reply) = heard.choice(Action::Ok) else { return };
    let plan = TestPlan::new(launch.code_or_fresh()).pair(reply.value(0), reply.value(1));
    let draws = read_integer(reply.value(2), DRAWS).map(i64::unsigned_abs);
    match draws.and_then(|draws| Ok(Run::new(plan.draws(draws)?, run.generator, draws))) {
        Ok(own) => {
            *run = own;
            next.set(LabState::Drawing);
        }
        Err(_) => dialogs.publish(pair_form().holding(&reply.values).checked()),
    }
}

fn offer_generators(run: Res<Run>, mut dialogs: ResMut<Dialogs>) {
    let choice = |(index, &generator): (usize, &Generator)| {
        Choice::new(generator.name(), Action::Pick(index)).switch(generator == run.generator)
    };
    let mut choices: Vec<_> = Generator::ALL.iter().enumerate().map(choice).collect();
    choices.push(Choice::new("Cancel", Action::No).main());
    let question = Dialog::question("Choose a generator", choices).line(
        "All but the first make a mistake that programmers really make. See the frame catch it.",
    );
    dialogs.publish(question.on_escape(Action::No));
}

fn take_generator(
    (heard, launch): (Res<Heard>, Res<Launch>),
    mut run: ResMut<Run>,
    mut next: ResMut<NextState<LabState>>,
) {
    if let Some(index) = heard.picked() {
        *run = Run::of_table(&launch, Generator::ALL[index]);
        next.set(LabState::Drawing);
    }
}
