//! One match: the prompt, the answer to each guess, and the result.

use bevy::prelude::*;

use super::second_try::BackToReport;
use crate::common::errors::LocalizedError;
use crate::common::parsing::number::read_integer;
use crate::common::words::t;
use crate::programs::guess::flow::phrases;
use crate::programs::guess::flow::running::{RunningGame, guessed_by};
use crate::programs::guess::flow::states::{GameState, GuessState, MatchState, Progress};
use crate::programs::guess::modes::{Guesser, SCREEN};
use crate::programs::guess::rules::{Answer, GuessesLeft, Match, RuleError};
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Body, Choice, Dialog, Field, Form, Tone};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    let player_guesses = || guessed_by(Guesser::Player).or_else(guessed_by(Guesser::SecondTry));
    for state in GuessState::ASKING {
        app.add_systems(OnEnter(state), ask_for_guess.run_if(player_guesses()));
    }
    app.add_systems(OnEnter(GuessState::Invalid), explain_refusal.run_if(player_guesses()));
    app.add_systems(OnEnter(MatchState::Won), announce_win.run_if(player_guesses()));
    app.add_systems(OnEnter(MatchState::Lost), announce_loss.run_if(player_guesses()));
    app.add_systems(OnExit(SCREEN), remove_resource::<Refusal>);
    app.add_systems(
        PreUpdate,
        (
            take_guess
                .run_if(in_state(MatchState::Guessing))
                .run_if(player_guesses())
                .run_if(chose(Play::Guess)),
            show_report.run_if(in_state(GameState::Playing)).run_if(chose(Play::ToReport)),
        )
            .in_set(FlowSystems::Act),
    );
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Play {
    Guess,
    Hint,
    ToReport,
}

/// The body of a dialog within a match.
pub struct MatchBody {
    /// The guesses left and allowed. A hint does not show them.
    pub guesses: Option<(GuessesLeft, GuessesLeft)>,
    /// The number that the stage should point at.
    pub spotlight: Option<i64>,
    /// Whether the stage colours the two piles that a guess would leave.
    pub shows_piles: bool,
}

impl MatchBody {
    pub fn of(current: &Match, spotlight: Option<i64>) -> Self {
        Self {
            guesses: Some((current.guesses_left(), current.allowed())),
            spotlight,
            shows_piles: false,
        }
    }
}

impl Body for MatchBody {
    /// Empty, because the dialog's text already says all that this body shows.
    fn lines(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Why the last guess was invalid.
#[derive(Resource)]
struct Refusal(RuleError);

fn take_guess(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut game: ResMut<RunningGame>,
    mut progress: Progress,
) {
    match game.guess_typed(reply.value(0)) {
        Ok(_) => progress.follow(game.current()),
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
    dialogs.publish(prompt(&game, Some(refusal.0.sentence())));
}

fn prompt(game: &RunningGame, problem: Option<String>) -> Dialog {
    let current = game.current();
    let range = current.range();
    let possible = current.still_possible();
    let title = match game.level() {
        Some(level) => t!("prompt-level", level),
        None => t!("prompt-title"),
    };
    let may_advise = !game.withholds_advice();
    let form = Form::of([Field::number(t!("your-guess")).refusing("", problem)]).advised_by(
        move |typed| {
            let guess = read_integer(&typed[0], range.numbers()).ok()?;
            (may_advise && !possible.contains(guess)).then(|| t!("prompt-ruled-out", guess))
        },
    );
    let hint = Choice::new(t!("hint"), Play::Hint).words(&["hint"]);
    let prompt = Dialog::prompt(title, form, Choice::new(t!("guess"), Play::Guess))
        .offering(game.allows_hints.then_some(hint))
        .cancel_effect(game.cancel_effect())
        .line(t!(
            "prompt",
            left = current.guesses_left().count(),
            low = range.low(),
            high = range.high()
        ));
    headed_by_last_answer(
        if game.is_guessed_by_player() { prompt } else { prompt.on_escape(BackToReport) },
        current,
    )
}

fn result(game: &RunningGame, news: String, recorded: String) -> Dialog {
    let notice = match game.is_guessed_by_player() {
        true => Dialog::notice(String::new(), Play::ToReport)
            .lines([news, recorded])
            .lines((!game.is_ranked && !game.is_assigned()).then(|| t!("result-practice"))),
        false => Dialog::closing(String::new(), BackToReport).line(news),
    };
    headed_by_last_answer(notice.cancel_effect(game.cancel_effect()), game.current())
}

fn announce_win(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let count = game.current().turns().len();
    dialogs.publish(result(&game, t!("win-found", count), t!("win-recorded")).won());
}

fn announce_loss(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let Some(number) = game.current().revealed() else { return };
    dialogs.publish(result(&game, t!("loss-number", number), t!("loss-recorded")).lost());
}

/// Adds the guesses left, and makes the last answer the title if there is one.
pub fn headed_by_last_answer(dialog: Dialog, current: &Match) -> Dialog {
    let dialog = dialog.body(MatchBody::of(current, None));
    let Some(&turn) = current.turns().last() else { return dialog };
    let tone = match turn.answer {
        Answer::TooHigh => Tone::TooHigh,
        Answer::TooLow => Tone::TooLow,
        Answer::Correct => Tone::Good,
    };
    Dialog { title: phrases::turn(turn), tone, ..dialog }
}

fn show_report(game: Res<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    state.set(if game.is_complete() && !game.is_assigned() {
        GameState::FinalReport
    } else {
        GameState::Report
    });
}
