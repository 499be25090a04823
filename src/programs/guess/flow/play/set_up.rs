//! The form in which the player chooses the range and the guesses.

use bevy::prelude::*;

use crate::common::errors::LocalizedError;
use crate::common::words::{percent, t};
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::rules::{RuleError, SetUp, odds};
use crate::programs::guess::section::GuessRecords;
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{CancelEffect, Choice, Dialog, Field, Form};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::SetUp), ask_for_set_up);
    let asked = in_state(GameState::SetUp).and_then(chose(UseSetUp));
    app.add_systems(PreUpdate, take_set_up.run_if(asked).in_set(FlowSystems::Act));
}

#[derive(Clone, PartialEq)]
struct UseSetUp;

fn ask_for_set_up(saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    let last = saves.records::<GuessRecords>().last_set_up.unwrap_or(SetUp::default().numbers());
    dialogs.publish(prompt(form().holding(&texts(last))));
}

fn take_set_up(
    reply: Res<CurrentReply>,
    mut game: ResMut<RunningGame>,
    mut dialogs: ResMut<Dialogs>,
    mut state: ResMut<NextState<GameState>>,
) {
    match read(reply.values()) {
        Some(set_up) => {
            game.change_set_up(set_up);
            state.set(GameState::Playing);
        }
        None => dialogs.publish(prompt(form().holding(reply.values()).checked())),
    }
}

fn read(values: &[String]) -> Option<SetUp> {
    let [low, high, guesses, ..] = values else { return None };
    SetUp::read(low, high, guesses).ok()
}

fn texts(numbers: [i64; 3]) -> Vec<String> {
    numbers.map(|number| number.to_string()).into()
}

fn prompt(form: Form) -> Dialog {
    Dialog::prompt(t!("set-up"), form, Choice::new(t!("play"), UseSetUp))
        .cancel_effect(CancelEffect::JustLeaves)
}

pub fn usual_form() -> Form {
    form().holding(&texts(SetUp::default().numbers()))
}

fn form() -> Form {
    fn problem<T>(read: Result<T, RuleError>) -> Option<String> {
        read.err().map(|why| why.sentence())
    }
    let fields = [
        Field::number(t!("set-up-low")).checked_by(|typed| problem(SetUp::read_low(&typed[0]))),
        Field::number(t!("set-up-high"))
            .checked_by(|typed| problem(SetUp::read_high(&typed[0], &typed[1]))),
        Field::number(t!("set-up-guesses"))
            .checked_by(|typed| problem(SetUp::read_guesses(&typed[2]))),
    ];
    let presets = [
        (t!("set-up-easy"), texts([1, 20, 6])),
        (t!("set-up-hundred"), texts([1, 100, 7])),
        (t!("set-up-below-zero"), texts([-50, 50, 7])),
        (t!("set-up-huge"), texts([-1_000_000_000, 1_000_000_000, 31])),
    ];
    Form::of(fields).presets(presets).advised_by(|typed| {
        let SetUp { range, guesses } = read(typed)?;
        let par = percent(odds::par(range, guesses));
        let certain = odds::certain_guesses(range).count();
        Some(t!("set-up-odds", par, certain))
    })
}
