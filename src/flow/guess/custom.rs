//! Custom's first two stages: the rules and the set-up.

use bevy::prelude::*;

use super::review::percent;
use super::{GameState, RunningGame};
use crate::flow::FlowSystems;
use crate::flow::dialog::{Action, Dialog, Field};
use crate::flow::launch::Launch;
use crate::flow::stack::{Dialogs, Heard};
use crate::rules::guess::{Mode, RuleError, SetUp, odds};
use crate::rules::text::{counted, sentence};

const PRESETS: [(&str, [&str; 3]); 4] = [
    ("Easy", ["1", "20", "6"]),
    ("Hundred", ["1", "100", "7"]),
    ("Below zero", ["-50", "50", "7"]),
    ("Huge", ["-1000000000", "1000000000", "31"]),
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::SetUp), ask_for_set_up);
    app.add_systems(
        PreUpdate,
        take_set_up.run_if(in_state(GameState::SetUp)).in_set(FlowSystems::Act),
    );
}

pub fn rules() -> Dialog {
    Dialog::notice("Your game, your rules")
        .line("You choose the lowest number, the highest, and how many guesses you get.")
        .line("The host picks a number, and after each guess tells you which way to go.")
}

fn ask_for_set_up(mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(form().holding(&SetUp::default().texts()));
}

fn take_set_up(
    heard: Res<Heard>,
    (mut game, mut launch): (ResMut<RunningGame>, ResMut<Launch>),
    mut dialogs: ResMut<Dialogs>,
    mut state: ResMut<NextState<GameState>>,
) {
    let Some(reply) = heard.choice(Action::Ok) else { return };
    match read(&reply.values) {
        Some(set_up) => {
            game.change_mode(Mode::Custom(set_up));
            launch.set_up = Some(set_up);
            state.set(GameState::Playing);
        }
        None => dialogs.publish(form().holding(&reply.values).checked()),
    }
}

fn read(values: &[String]) -> Option<SetUp> {
    let [low, high, guesses] = values else { return None };
    SetUp::read(low, high, guesses).ok()
}

fn form() -> Dialog {
    fn problem<T>(read: Result<T, RuleError>) -> Option<String> {
        read.err().map(sentence)
    }
    let fields = vec![
        Field::number("Lowest number").checked_by(|typed| problem(SetUp::read_low(&typed[0]))),
        Field::number("Highest number")
            .checked_by(|typed| problem(SetUp::read_high(&typed[0], &typed[1]))),
        Field::number("Guesses").checked_by(|typed| problem(SetUp::read_guesses(&typed[2]))),
    ];
    let presets = PRESETS.map(|(name, values)| (name, values.map(String::from).into())).into();
    Dialog { presets, ..Dialog::prompt("Set up your game", fields, "Play") }.advised_by(|typed| {
        let SetUp { range, guesses } = read(typed)?;
        let certain = counted(odds::certain_guesses(range).count(), "guess makes", "guesses make");
        Some(format!(
            "Best play wins {}. {certain} a win certain.",
            percent(odds::par(range, guesses))
        ))
    })
}
