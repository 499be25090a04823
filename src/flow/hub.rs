//! The hub: a question whose answers are the programs.

use bevy::prelude::*;

use super::account::PlayerChanged;
use super::catalogue::{Entry, Program};
use super::dialog::{Action, Body, Choice, Dialog};
use super::launch::Launch;
use super::screen::{Requested, Screen, thank};
use super::stack::{Dialogs, Heard};
use super::{FlowSystems, quit};
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Hub), offer_programs);
    app.add_observer(|_: On<PlayerChanged>, screen: Res<State<Screen>>, mut commands: Commands| {
        if *screen == Screen::Hub {
            commands.run_system_cached(offer_programs);
        }
    });
    app.add_systems(
        PreUpdate,
        (open_chosen, thank.run_if(quit::confirmed))
            .run_if(in_state(Screen::Hub))
            .in_set(FlowSystems::Act),
    );
}

/// The programs, as a terminal lists them.
pub fn menu() -> Vec<String> {
    let entries = in_terminal().map(Program::entry);
    let line = |(number, entry): (usize, Entry)| {
        format!("{number:>3}  {:<14} {}", entry.name, entry.blurb)
    };
    let others =
        [("code", "Play a game that somebody shared."), ("stats", "See how you have done.")];
    (1..)
        .zip(entries)
        .map(line)
        .chain(others.map(|(word, blurb)| format!("     {word:<14} {blurb}")))
        .collect()
}

fn in_terminal() -> impl Iterator<Item = Program> {
    Program::ALL.iter().copied().filter(|program| program.terminal_refusal().is_none())
}

fn offer_programs(saves: Res<Saves>, mut dialogs: ResMut<Dialogs>) {
    let choice = |&program: &Program| {
        let entry = program.entry();
        let mut choice = Choice::new(entry.title, Action::Open(program));
        if let Some(index) = in_terminal().position(|listed| listed == program) {
            choice = choice.words(&[entry.name, entry.title, &(index + 1).to_string()]);
        }
        match program {
            Program::Classic => choice.main(),
            Program::Lesson => choice.aside(),
            _ => choice,
        }
    };
    let mut choices: Vec<_> = Program::ALL.iter().map(choice).collect();
    choices.push(Choice::new("Play a code", Action::PlayCode).words(&["code"]).aside());
    choices.push(Choice::new("Stats", Action::Stats).words(&["stats"]).aside());
    choices.push(Choice::new("Settings", Action::Settings).aside());
    let player = saves.profile().map_or("Sign in", |profile| &profile.account.name);
    choices.push(Choice::new(player, Action::Account).aside());
    let hub = Dialog::question("Hunch", choices).asking("What would you like to play?");
    // There is no game to lose, so a terminal's `quit` leaves without asking.
    dialogs.publish(hub.body(Body::Hub).on_escape(Action::EndOfInput));
}

fn open_chosen(heard: Res<Heard>, mut requested: ResMut<Requested>) {
    if let Some(Action::Open(program)) = heard.base_action() {
        *requested = Requested::Program(Launch::new(program));
    }
}
