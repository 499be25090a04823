//! One match: the prompt, the answer to each guess, and the result.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{GameState, GuessState, MatchState, RunningGame, guessed_by};
use crate::flow::FlowSystems;
use crate::flow::dialog::{Action, Body, Choice, Dialog, Field, Tone};
use crate::flow::stack::{Dialogs, Heard, chose};
use crate::rules::guess::{Answer, Game, Guesser, Match, Outcome, RuleError};
use crate::rules::number::read_integer;
use crate::rules::text::{counted, sentence};

pub fn plugin(app: &mut App) {
    let player_guesses = || guessed_by(Guesser::Player);
    for state in GuessState::ASKING {
        app.add_systems(OnEnter(state), ask_for_guess.run_if(player_guesses()));
    }
    app.add_systems(OnEnter(GuessState::Invalid), explain_refusal.run_if(player_guesses()));
    app.add_systems(OnEnter(MatchState::Won), announce_win.run_if(player_guesses()));
    app.add_systems(OnEnter(MatchState::Lost), announce_loss);
    app.add_systems(
        PreUpdate,
        (
            take_guess.run_if(in_state(MatchState::Guessing)).run_if(player_guesses()),
            show_report
                .run_if(in_state(MatchState::Won).or_else(in_state(MatchState::Lost)))
                .run_if(not(guessed_by(Guesser::Teacher))),
        )
            .run_if(chose(Action::Ok))
            .in_set(FlowSystems::Act),
    );
}

/// Moves the match and guess states on, for every mode.
#[derive(SystemParam)]
pub struct Progress<'w> {
    next_match: ResMut<'w, NextState<MatchState>>,
    next_guess: ResMut<'w, NextState<GuessState>>,
}

impl Progress<'_> {
    /// Enters the states that the match's record calls for, and records a match that is over.
    pub fn follow(&mut self, game: &mut Game) {
        let outcome = game.current().outcome();
        if outcome != Outcome::Unfinished {
            game.record_match();
        }
        // `set` enters a state again even if it is the current one, as a second wrong guess must.
        match (outcome, game.current().turns().last().map(|turn| turn.answer)) {
            (_, Some(Answer::Correct)) => self.next_match.set(MatchState::Won),
            (Outcome::Loss, _) => self.next_match.set(MatchState::Lost),
            (_, Some(Answer::TooHigh)) => self.next_guess.set(GuessState::TooHigh),
            (_, Some(Answer::TooLow)) => self.next_guess.set(GuessState::TooLow),
            (_, None) => self.next_guess.set(GuessState::First),
        }
    }

    pub fn refuse(&mut self) {
        self.next_guess.set(GuessState::Invalid);
    }
}

/// Why the last guess was invalid.
#[derive(Resource)]
struct Refusal(RuleError);

fn take_guess(
    mut commands: Commands,
    heard: Res<Heard>,
    mut game: ResMut<RunningGame>,
    mut progress: Progress,
) {
    let Some(reply) = heard.choice(Action::Ok) else { return };
    match game.current_mut().guess_typed(reply.value(0)) {
        Ok(_) => progress.follow(&mut game),
        Err(refusal) => {
            commands.insert_resource(Refusal(refusal));
            progress.refuse();
        }
    }
}

fn ask_for_guess(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(prompt(&game, None));
}

fn explain_refusal(game: Res<RunningGame>, refusal: Res<Refusal>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(prompt(&game, Some(sentence(&refusal.0))));
}

fn prompt(game: &Game, problem: Option<String>) -> Dialog {
    let current = game.current();
    let (range, possible) = (current.range(), current.still_possible());
    let title = game.level().map_or("What's your hunch?".into(), |level| format!("Level {level}"));
    let mut prompt =
        Dialog::prompt(title, vec![Field { problem, ..Field::number("Your guess") }], "Guess");
    if game.mode().allows_hints() {
        prompt.choices.insert(0, Choice::new("Hint", Action::Hint).words(&["hint"]));
    }
    headed_by_last_answer(prompt, current)
        .line(format!("{}. Guess a number from {range}.", current.guesses_left()))
        .advised_by(move |typed| {
            let guess = read_integer(&typed[0], range.numbers()).ok()?;
            (!possible.contains(guess)).then(|| format!("{guess} is already ruled out."))
        })
}

fn announce_win(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let used = counted(game.current().turns().len(), "guess", "guesses");
    dialogs.publish(
        headed_by_last_answer(Dialog::notice(""), game.current())
            .line(format!("You found it in {used}."))
            .line("The match is over and a win has been recorded.")
            .won(),
    );
}

fn announce_loss(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let Some(number) = game.current().revealed() else { return };
    dialogs.publish(
        headed_by_last_answer(Dialog::notice(""), game.current())
            .line(format!("{}. The number was {number}.", game.current().guesses_left()))
            .line("The match is over and a loss has been recorded.")
            .lost(),
    );
}

/// Adds the guesses left, and makes the last answer the title if there is one.
pub fn headed_by_last_answer(dialog: Dialog, current: &Match) -> Dialog {
    let dialog = dialog.body(guess_dots(current));
    let Some(turn) = current.turns().last() else { return dialog };
    let (title, tone) = match turn.answer {
        Answer::TooHigh => (turn.words(), Tone::TooHigh),
        Answer::TooLow => (turn.words(), Tone::TooLow),
        Answer::Correct => (turn.words() + "!", Tone::Good),
    };
    Dialog { title, tone, ..dialog }
}

pub fn guess_dots(current: &Match) -> Body {
    Body::Guesses { left: current.guesses_left(), allowed: current.allowed() }
}

fn show_report(game: Res<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    state.set(if game.is_complete() { GameState::FinalReport } else { GameState::Report });
}
