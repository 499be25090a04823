//! Choosing a die, typing its counts, and pasting cells.

use bevy::prelude::*;

use super::bench::{Act, Bench, DieState, MOST_FACES, SCREEN, Trial, die_of, face_name, is_coin};
use crate::common::errors::LocalizedError;
use crate::common::parsing::number::{NumberError, read_integer};
use crate::common::random::Bounds;
use crate::common::text::trimmed;
use crate::common::words::t;
use crate::programs::lab::flow::forms::bounds_fields;
use crate::programs::lab::rules::reading::LARGEST_COUNT;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, Field, Form};
use crate::shell::files::Upload;
use crate::shell::schedule::FlowSystems;

const PRESET_FACES: [i64; 7] = [2, 4, 6, 8, 10, 12, 20];
pub const TO_BOARD: Act = Act::To(DieState::Board);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(DieState::Dice), offer_dice)
        .add_systems(OnEnter(DieState::OtherDie), ask_for_faces)
        .add_systems(OnEnter(DieState::Counts), ask_for_counts)
        .add_systems(OnEnter(DieState::Paste), |mut dialogs: ResMut<Dialogs>| {
            dialogs.publish(paste_prompt(None))
        });
    app.add_systems(PreUpdate, take_form.run_if(in_state(SCREEN)).in_set(FlowSystems::Act));
}

enum FormAnswer {
    Preset(Bounds),
    Faces,
    Counts,
    Cells,
}

fn die_name(bounds: Bounds) -> String {
    match (bounds.low(), bounds.high()) {
        _ if is_coin(bounds) => t!("die-coin"),
        (1, faces) => t!("die-faces", faces),
        (low, high) => t!("die-range", low, high),
    }
}

/// Names the die, and leads to the choice of another.
pub fn die_choice(bounds: Bounds) -> Choice {
    Choice::new(t!("die-change", die = die_name(bounds)), Act::To(DieState::Dice)).aside()
}

fn offer_dice(bench: Res<Bench>, mut dialogs: ResMut<Dialogs>) {
    let preset = |bounds| {
        Choice::new(die_name(bounds), FormAnswer::Preset(bounds)).switch(bounds == bench.bounds())
    };
    let other = Choice::new(t!("die-other"), Act::To(DieState::OtherDie)).aside();
    dialogs.publish(
        Dialog::question(t!("die-which"), [other, Choice::cancel(TO_BOARD).main()])
            .offering(PRESET_FACES.map(die_of).map(preset))
            .on_escape(TO_BOARD),
    );
}

fn faces_prompt(values: &[String]) -> Dialog {
    let mut form = Form::of(bounds_fields()).holding(values).checked();
    if Bounds::read(&values[0], &values[1]).is_ok_and(|bounds| bounds.width() > MOST_FACES) {
        form.fields[1].problem = Some(t!("die-too-many-faces", most = MOST_FACES as u64));
    }
    Dialog::prompt(t!("die-other-title"), form, Choice::ok(FormAnswer::Faces)).on_escape(TO_BOARD)
}

fn ask_for_faces(bench: Res<Bench>, mut dialogs: ResMut<Dialogs>) {
    let bounds = bench.bounds();
    dialogs.publish(faces_prompt(&[bounds.low().to_string(), bounds.high().to_string()]));
}

/// A face that is left empty never came up.
fn read_count(typed: &str) -> Result<u64, NumberError> {
    let typed = Some(trimmed(typed)).filter(|typed| !typed.is_empty()).unwrap_or("0");
    read_integer(typed, 0..=LARGEST_COUNT).map(i64::unsigned_abs)
}

fn counts_prompt(bounds: Bounds, values: &[String]) -> Dialog {
    let field = |place| {
        let face = face_name(bounds, place);
        let field = Field::number(if is_coin(bounds) { face } else { t!("die-face", face) });
        let typed = values.get(place).map_or("", String::as_str);
        field.refusing(typed, read_count(typed).err().map(|why| why.sentence()))
    };
    let form = Form::of((0..bounds.width() as usize).map(field).collect::<Vec<_>>());
    Dialog::prompt(t!("die-counts-title"), form, Choice::new(t!("lab-test"), FormAnswer::Counts))
        .on_escape(TO_BOARD)
}

fn ask_for_counts(bench: Res<Bench>, mut dialogs: ResMut<Dialogs>) {
    let counts = match &bench.trial {
        Trial::ByHand(by_hand) if !by_hand.is_empty() => by_hand.judge().whole.fairness.counts,
        _ => Vec::new(),
    };
    dialogs.publish(counts_prompt(
        bench.bounds(),
        &counts.iter().map(u64::to_string).collect::<Vec<_>>(),
    ));
}

fn paste_prompt(problem: Option<String>) -> Dialog {
    let form = Form::of([Field::lines(t!("die-cells")).refusing("", problem)]);
    Dialog::prompt(t!("die-paste-title"), form, Choice::new(t!("lab-test"), FormAnswer::Cells))
        .line(t!("die-paste-line"))
        .on_escape(TO_BOARD)
}

fn take_form(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut bench: ResMut<Bench>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<DieState>>,
) {
    let Some(sent) = reply.answer() else { return };
    match sent {
        FormAnswer::Preset(bounds) => bench.change_die(*bounds),
        FormAnswer::Faces => match Bounds::read(reply.value(0), reply.value(1)) {
            Ok(bounds) if bounds.width() <= MOST_FACES => bench.change_die(bounds),
            _ => return dialogs.publish(faces_prompt(reply.values())),
        },
        FormAnswer::Counts => {
            match reply.values().iter().map(|typed| read_count(typed)).collect() {
                Ok(counts) => bench.start_with(counts),
                Err(_) => return dialogs.publish(counts_prompt(bench.bounds(), reply.values())),
            }
        }
        FormAnswer::Cells if trimmed(reply.value(0)).is_empty() => {
            return dialogs.publish(paste_prompt(Some(t!("die-paste-empty"))));
        }
        FormAnswer::Cells => {
            return commands.trigger(Upload::holding(String::new(), reply.value(0).into()));
        }
    }
    next.set(DieState::Board);
}
