//! The round: letters, the clock, and stopping it.

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowFocused};
use rand::rngs::ChaCha12Rng;

use super::TimeOutState;
use crate::flow::FlowSystems;
use crate::flow::dialog::{Action, Body, Choice, Dialog, Tone};
use crate::flow::launch::Launch;
use crate::flow::screen::Screen;
use crate::flow::stack::{Dialogs, Heard, Topic};
use crate::rules::time_out::{RecentAnswers, Round, WORDS};
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_message::<WindowFocused>();
    app.add_systems(OnEnter(Screen::TimeOut), shuffle)
        .add_systems(OnEnter(TimeOutState::Round), start_round);
    // A letter comes first: it was typed before this frame's time had passed.
    app.add_systems(
        PreUpdate,
        (take_letter, pause_in_background, run_clock)
            .chain()
            .run_if(in_state(TimeOutState::Round))
            .in_set(FlowSystems::Act),
    );
}

#[derive(Resource)]
struct Deck {
    rng: ChaCha12Rng,
    /// For a game from a code, which must not depend on what was saved.
    recent: RecentAnswers,
}

#[derive(Resource)]
pub struct RunningRound {
    pub round: Round,
    /// Whether the question was showing in the last frame, so that the time since then counts.
    was_running: bool,
}

fn shuffle(mut commands: Commands, launch: Res<Launch>) {
    commands.insert_resource(Deck {
        rng: launch.code_or_fresh().rng_for("time-out"),
        recent: default(),
    });
}

fn start_round(
    mut commands: Commands,
    launch: Res<Launch>,
    (mut deck, mut saves, mut dialogs): (ResMut<Deck>, ResMut<Saves>, ResMut<Dialogs>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Deck { rng, recent } = &mut *deck;
    let round = match launch.code {
        Some(_) => Round::new(rng, recent),
        None => saves.change(|save| Round::new(rng, &mut save.recent_answers)),
    };
    dialogs.publish(question(&round));
    commands.insert_resource(RunningRound { round, was_running: false });
    redraw.write(RequestRedraw);
}

fn question(round: &Round) -> Dialog {
    let tone = match round.last_solved() {
        _ if round.last_was_wrong() => Tone::Bad,
        Some(_) if round.blanks().all(|blank| blank.is_none()) => Tone::Good,
        _ => Tone::Plain,
    };
    Dialog::question(round.question(), [Choice::new("Cancel", Action::Cancel)])
        .tone(tone)
        .body(Body::Round(round.clone().into()))
}

pub fn place(round: &Round) -> String {
    format!("Question {} of {WORDS}", round.solved() + 1)
}

/// "Word: _ A _".
pub fn blanks(round: &Round) -> String {
    round.blanks().fold("Word:".into(), |text, blank| format!("{text} {}", blank.unwrap_or('_')))
}

fn take_letter(heard: Res<Heard>, mut running: ResMut<RunningRound>, mut dialogs: ResMut<Dialogs>) {
    if let Some(Action::Letter(letter)) = heard.base_action() {
        running.round.try_letter(letter);
        dialogs.publish(question(&running.round));
    }
}

fn pause_in_background(mut changes: MessageReader<WindowFocused>, mut dialogs: ResMut<Dialogs>) {
    if changes.read().filter(|change| !change.focused).count() > 0 && !dialogs.is_interrupted() {
        let paused = Dialog::question("Paused", [Choice::new("Carry on", Action::Ok).main()]);
        dialogs.interrupt(
            Topic::Notice,
            paused.line("The clock has stopped. Mum is still at the kettle."),
        );
    }
}

fn run_clock(
    time: Res<Time<Real>>,
    (mut running, mut dialogs): (ResMut<RunningRound>, ResMut<Dialogs>),
    mut next: ResMut<NextState<TimeOutState>>,
    (heard, mut redraw): (Res<Heard>, MessageWriter<RequestRedraw>),
) {
    let is_running = !dialogs.is_interrupted() && !crate::flow::quit::confirmed(heard);
    if std::mem::replace(&mut running.was_running, is_running) && is_running {
        running.round.pass(time.delta());
        dialogs.update_body(Body::Round(running.round.clone().into()));
    }
    if running.round.is_over() {
        dialogs.clear_interruptions();
        next.set(TimeOutState::Ending);
    } else if is_running {
        redraw.write(RequestRedraw);
    }
}
