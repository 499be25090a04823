//! One match: the prompt, the answer to each guess, and the result.

use bevy::prelude::*;

use super::{GameState, GuessState, MatchState, RunningGame};
use crate::flow::FlowSystems;
use crate::flow::dialog::{Action, Body, Dialog, Field, Tone};
use crate::flow::stack::{Dialogs, Heard, chose};
use crate::rules::guess::{Answer, Match, Outcome, RuleError};
use crate::rules::number::read_integer;
use crate::rules::text::{counted, sentence};

pub fn plugin(app: &mut App) {
    for state in [GuessState::First, GuessState::TooHigh, GuessState::TooLow] {
        app.add_systems(OnEnter(state), ask_for_guess);
    }
    app.add_systems(OnEnter(GuessState::Invalid), explain_refusal);
    app.add_systems(OnEnter(MatchState::Won), announce_win);
    app.add_systems(OnEnter(MatchState::Lost), announce_loss);
    app.add_systems(
        PreUpdate,
        (
            take_guess.run_if(in_state(MatchState::Guessing)),
            show_report.run_if(in_state(MatchState::Won).or_else(in_state(MatchState::Lost))),
        )
            .run_if(chose(Action::Ok))
            .in_set(FlowSystems::Act),
    );
}

/// Why the last guess was invalid.
#[derive(Resource)]
struct Refusal(RuleError);

fn take_guess(
    mut commands: Commands,
    heard: Res<Heard>,
    mut game: ResMut<RunningGame>,
    mut next_match: ResMut<NextState<MatchState>>,
    mut next_guess: ResMut<NextState<GuessState>>,
) {
    let Some(reply) = heard.choice(Action::Ok) else { return };
    let answer = game.current_mut().guess_typed(reply.value(0));
    let outcome = game.current().outcome();
    if outcome != Outcome::Unfinished {
        game.record_match();
    }
    // `set` enters a state again even if it is the current one, as a second wrong guess must.
    match (outcome, answer) {
        (_, Err(refusal)) => {
            commands.insert_resource(Refusal(refusal));
            next_guess.set(GuessState::Invalid);
        }
        (_, Ok(Answer::Correct)) => next_match.set(MatchState::Won),
        (Outcome::Loss, _) => next_match.set(MatchState::Lost),
        (_, Ok(Answer::TooHigh)) => next_guess.set(GuessState::TooHigh),
        (_, Ok(Answer::TooLow)) => next_guess.set(GuessState::TooLow),
    }
}

fn ask_for_guess(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(prompt(game.current(), None));
}

fn explain_refusal(game: Res<RunningGame>, refusal: Res<Refusal>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(prompt(game.current(), Some(sentence(&refusal.0))));
}

fn prompt(current: &Match, problem: Option<String>) -> Dialog {
    let (title, tone) = last_answer(current);
    let (range, possible) = (current.range(), current.still_possible());
    Dialog::prompt(title, vec![Field { problem, ..Field::number("Your guess") }], "Guess")
        .tone(tone)
        .line(format!("{}. Guess a number from {range}.", current.guesses_left()))
        .body(guesses(current))
        .advised_by(move |typed| {
            let guess = read_integer(&typed[0], range.numbers()).ok()?;
            (!possible.contains(guess)).then(|| format!("{guess} is already ruled out."))
        })
}

fn announce_win(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let used = counted(game.current().turns().len(), "guess", "guesses");
    dialogs.publish(
        result(game.current())
            .line(format!("You found it in {used}."))
            .line("The match is over and a win has been recorded."),
    );
}

fn announce_loss(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let Some(number) = game.current().revealed() else { return };
    dialogs.publish(
        result(game.current())
            .line(format!("{}. The number was {number}.", game.current().guesses_left()))
            .line("The match is over and a loss has been recorded."),
    );
}

fn result(current: &Match) -> Dialog {
    let (title, tone) = last_answer(current);
    Dialog::notice(title).tone(tone).body(guesses(current))
}

fn last_answer(current: &Match) -> (String, Tone) {
    let Some(turn) = current.turns().last() else {
        return ("What's your hunch?".into(), Tone::Plain);
    };
    match turn.answer {
        Answer::TooHigh => (turn.words(), Tone::TooHigh),
        Answer::TooLow => (turn.words(), Tone::TooLow),
        Answer::Correct => (turn.words() + "!", Tone::Good),
    }
}

fn guesses(current: &Match) -> Body {
    Body::Guesses { left: current.guesses_left(), allowed: current.allowed() }
}

fn show_report(mut state: ResMut<NextState<GameState>>) {
    state.set(GameState::Report);
}
