//! The round: letters, the clock, and stopping it.

use bevy::prelude::*;
use bevy_window::{RequestRedraw, WindowFocused};
use rand::rngs::ChaCha12Rng;

use super::states::{SCREEN, TimeOutSession, TimeOutState};
use crate::common::language::Language;
use crate::common::words::t;
use crate::programs::time_out::rules::{Round, WORDS, WordList};
use crate::programs::time_out::section::RecentAnswers;
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction, Tone};
use crate::shell::launch::{Launch, quit};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(SCREEN), (remove_resource::<Deck>, remove_resource::<RunningRound>));
    app.add_systems(OnEnter(SCREEN), shuffle)
        .add_systems(OnEnter(TimeOutState::Round), start_round);
    // `take_letter` runs first: the letter was typed before this frame's time had passed.
    app.add_systems(
        PreUpdate,
        (
            take_letter,
            pause_in_background.run_if(|session: Option<Res<TimeOutSession>>| {
                session.is_some_and(|session| !session.is_practice)
            }),
            run_clock,
        )
            .chain()
            .run_if(in_state(TimeOutState::Round))
            .in_set(FlowSystems::Act),
    );
}

/// The answer that tries a letter.
pub struct Letter(pub char);

impl Body for Round {
    fn lines(&self) -> Vec<String> {
        vec![place(self), blanks(self)]
    }

    fn is_race(&self) -> bool {
        true
    }
}

#[derive(Resource)]
struct Deck {
    rng: ChaCha12Rng,
    /// The recent answers of a game from a code, which must not depend on what was saved.
    recent: Vec<String>,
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
    session: Res<TimeOutSession>,
    mut deck: ResMut<Deck>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Deck { rng, recent } = &mut *deck;
    let list = WordList::of(Language::spoken());
    let round = if launch.is_fresh() {
        saves.change(|save| {
            Round::new(list, rng, &mut save.get_mut::<RecentAnswers>().recent_answers)
        })
    } else {
        Round::new(list, rng, recent)
    };
    let round = if session.is_practice { round.untimed() } else { round };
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
    Dialog::question(round.question().into(), [Choice::cancel(ShellAction::Cancel)])
        .tone(tone)
        .body(round.clone())
}

pub fn place(round: &Round) -> String {
    t!("round-place", number = round.solved() + 1, questions = WORDS)
}

/// The word with its blanks: "Word: _ A _".
pub fn blanks(round: &Round) -> String {
    let places: Vec<String> = round.blanks().map(|blank| blank.unwrap_or('_').into()).collect();
    t!("round-word", blanks = places.join(" "))
}

fn take_letter(
    reply: Res<CurrentReply>,
    mut running: ResMut<RunningRound>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(&Letter(letter)) = reply.answer() {
        running.round.try_letter(letter);
        dialogs.publish(question(&running.round));
    }
}

fn pause_in_background(mut changes: MessageReader<WindowFocused>, mut dialogs: ResMut<Dialogs>) {
    if changes.read().filter(|change| !change.focused).count() > 0 && !dialogs.is_interrupted() {
        let carry_on = Choice::new(t!("paused-carry-on"), ShellAction::Close).main();
        let paused = Dialog::question(t!("paused"), [carry_on]);
        dialogs.interrupt(paused.line(t!("paused-line")));
    }
}

fn run_clock(
    time: Res<Time<Real>>,
    mut running: ResMut<RunningRound>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<TimeOutState>>,
    reply: Res<CurrentReply>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_running = !dialogs.is_interrupted() && !quit::confirmed(reply);
    if std::mem::replace(&mut running.was_running, is_running) && is_running {
        running.round.pass(time.delta());
        dialogs.amend_body(running.round.clone());
    }
    if running.round.is_over() {
        dialogs.clear_interruptions();
        next.set(TimeOutState::Ending);
    } else if is_running && running.round.is_timed() {
        redraw.write(RequestRedraw);
    }
}
