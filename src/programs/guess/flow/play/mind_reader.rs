//! Mind Reader: the host asks, and the player answers.

use bevy::prelude::*;

use super::turns::{MatchBody, Play};
use crate::common::words::t;
use crate::programs::guess::flow::phrases;
use crate::programs::guess::flow::running::{RunningGame, guessed_by};
use crate::programs::guess::flow::states::{GuessState, MatchState, Progress};
use crate::programs::guess::modes::{Guesser, SCREEN};
use crate::programs::guess::rules::mind_reader::Contradiction;
use crate::programs::guess::rules::{Answer, NumberRange, SetUp};
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Choice, Dialog, DialogKind, Tone};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

/// The highest number of each range on offer.
const HIGHS: [i64; 4] = [10, 100, 1000, 1_000_000];

pub fn plugin(app: &mut App) {
    let is_on = || guessed_by(Guesser::Host);
    for state in GuessState::ASKING {
        app.add_systems(OnEnter(state), ask.run_if(is_on()));
    }
    app.add_systems(OnEnter(GuessState::Invalid), explain_contradiction.run_if(is_on()));
    app.add_systems(OnEnter(MatchState::Won), announce_number.run_if(is_on()));
    app.add_systems(OnExit(SCREEN), remove_resource::<LastContradiction>);
    app.add_systems(
        PreUpdate,
        take_answer.run_if(in_state(MatchState::Guessing)).in_set(FlowSystems::Act),
    );
}

#[derive(Clone, Copy)]
enum Response {
    Say(Answer),
    /// Forgets the turns from this index on.
    TakeBack(usize),
    ThinkOf(NumberRange),
}

#[derive(Resource)]
struct LastContradiction(Contradiction);

fn ask(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let current = game.current();
    let range = current.range();
    let possible = current.still_possible();
    let say = |label, answer| Choice::new(label, Response::Say(answer));
    let mut choices = vec![
        say(t!("mind-too-high"), Answer::TooHigh).words(&["high", "h", "too high"]),
        say(t!("mind-too-low"), Answer::TooLow).words(&["low", "l", "too low"]),
        say(t!("mind-correct"), Answer::Correct).words(&["correct", "c"]).main(),
    ];
    if let Some(last) = current.turns().len().checked_sub(1) {
        choices.push(
            Choice::new(t!("mind-undo"), Response::TakeBack(last)).words(&["undo", "u"]).aside(),
        );
    }
    let line = match possible.count() {
        _ if current.turns().is_empty() => {
            let others = HIGHS.map(|high| NumberRange::counting_from(1, high)).into_iter();
            let offer =
                |other| Choice::new(phrases::range(other), Response::ThinkOf(other)).aside();
            choices.extend(others.filter(|other| *other != range).map(offer));
            t!(
                "mind-think",
                low = range.low(),
                high = range.high(),
                guesses = current.allowed().count()
            )
        }
        1 => t!("mind-only-one"),
        _ => t!("mind-somewhere", low = possible.low(), high = possible.high()),
    };
    let guess = possible.middle();
    let question = Dialog::question(t!("mind-is-it", guess), choices);
    dialogs.publish(question.line(line).body(MatchBody::of(current, Some(guess))));
}

fn take_answer(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut game: ResMut<RunningGame>,
    mut progress: Progress,
) {
    let Some(&response) = reply.answer() else { return };
    match response {
        Response::Say(answer) => {
            if let Err(contradiction) = game.hear(answer) {
                commands.insert_resource(LastContradiction(contradiction));
                return progress.refuse();
            }
        }
        Response::TakeBack(turn) => game.take_back(turn),
        Response::ThinkOf(range) => game.change_set_up(SetUp { range, ..default() }),
    }
    progress.follow(game.current());
}

fn explain_contradiction(
    game: Res<RunningGame>,
    contradiction: Res<LastContradiction>,
    mut dialogs: ResMut<Dialogs>,
) {
    let Contradiction { latest, earlier } = contradiction.0;
    let turns = game.current().turns();
    let take_back = |turn, index| {
        Choice::new(t!("mind-take-back", answer = phrases::turn(turn)), Response::TakeBack(index))
    };
    let mut choices = vec![take_back(latest, turns.len()).words(&["last", "1"]).main()];
    choices.extend(earlier.map(|index| take_back(turns[index], index).words(&["earlier", "2"])));
    let (kind, other) = match (earlier, latest.guess) {
        (Some(index), _) => (DialogKind::Question, phrases::turn(turns[index])),
        (None, end) if latest.answer == Answer::TooHigh => {
            (DialogKind::Notice, t!("mind-lowest", end))
        }
        (None, end) => (DialogKind::Notice, t!("mind-highest", end)),
    };
    dialogs.publish(
        Dialog::new(kind, t!("mind-clash"), choices)
            .line(t!("mind-clash-line", latest = phrases::turn(latest), other))
            .tone(Tone::Bad),
    );
}

fn announce_number(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let current = game.current();
    let number = current.still_possible().middle();
    let count = current.turns().len();
    dialogs.publish(
        Dialog::notice(t!("mind-found", number), Play::ToReport)
            .line(t!("mind-found-line", count))
            .body(MatchBody::of(current, None))
            .won(),
    );
}
