//! Practise my slips: each comes back as one move, until it has been answered well twice.

use bevy::prelude::*;

use crate::common::errors::LocalizedError;
use crate::common::parsing::number::read_integer;
use crate::common::words::t;
use crate::programs::guess::flow::play::turns::{MatchBody, Play};
use crate::programs::guess::flow::review::best_guesses;
use crate::programs::guess::flow::running::{RunningGame, guessed_by};
use crate::programs::guess::flow::states::{GuessState, MatchState};
use crate::programs::guess::modes::Guesser;
use crate::programs::guess::rules::{SetUp, odds};
use crate::programs::guess::section::GuessRecords;
use crate::save::Saves;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, DialogKind, Field, Form, ShellAction, Tone};
use crate::shell::schedule::FlowSystems;

const GOOD_ANSWERS_NEEDED: u8 = 2;

pub fn plugin(app: &mut App) {
    let is_on = || guessed_by(Guesser::Practiser);
    app.add_systems(OnEnter(GuessState::First), deal_slip.run_if(is_on()));
    app.add_systems(
        PreUpdate,
        (judge.run_if(chose(Play::Guess)), next.run_if(chose(NextSlip)))
            .run_if(is_on().and_then(in_state(MatchState::Guessing)))
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
struct NextSlip;

fn prompt(game: &RunningGame, problem: Option<String>) -> Dialog {
    let form = Form::of([Field::number(t!("your-guess")).refusing("", problem)]);
    let left = game.current().guesses_left().count();
    let range = game.current().range();
    Dialog::prompt(t!("practice-ask"), form, Choice::new(t!("guess"), Play::Guess))
        .line(t!("practice-position", left, low = range.low(), high = range.high()))
        .body(MatchBody::of(game.current(), None))
        .on_escape(ShellAction::Leave)
}

fn deal_slip(saves: Res<Saves>, mut game: ResMut<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let Some(position) =
        saves.records::<GuessRecords>().slips.iter().find_map(|slip| SetUp::of(&slip.position))
    else {
        let done = Dialog::closing(t!("practice-done"), ShellAction::Leave);
        return dialogs.publish(done.line(t!("practice-done-line")).won());
    };
    game.change_set_up(position);
    dialogs.publish(prompt(&game, None));
}

fn judge(
    reply: Res<CurrentReply>,
    game: Res<RunningGame>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let position @ SetUp { range, guesses } = game.set_up();
    let guess = match read_integer(reply.value(0), range.numbers()) {
        Ok(guess) => guess,
        Err(why) => return dialogs.publish(prompt(&game, Some(why.sentence()))),
    };
    let best = odds::best_guesses(range, guesses);
    // The slip goes to the back of the queue, so that others come between its two answers.
    saves.change_records(|records: &mut GuessRecords| {
        let Some(at) = records.slips.iter().position(|slip| slip.position == position.numbers())
        else {
            return;
        };
        let mut slip = records.slips.remove(at);
        slip.good_answers += u8::from(best.contains(guess));
        records.slips.extend((slip.good_answers < GOOD_ANSWERS_NEEDED).then_some(slip));
    });
    let (title, tone, line) = match best.contains(guess) {
        true => (
            t!("practice-good", guess),
            Tone::Good,
            t!("practice-left", count = saves.records::<GuessRecords>().slips.len()),
        ),
        false => (
            t!("practice-risky", guess),
            Tone::Bad,
            t!("practice-better", best = best_guesses(best.low(), best.high())),
        ),
    };
    let verdict =
        Dialog::new(DialogKind::Notice, title, [Choice::new(t!("next"), NextSlip).main()])
            .tone(tone)
            .line(line);
    let spotlight = if best.contains(guess) { guess } else { range.middle() };
    dialogs.publish(
        verdict.body(MatchBody::of(game.current(), Some(spotlight))).on_escape(ShellAction::Leave),
    );
}

fn next(mut state: ResMut<NextState<GuessState>>) {
    state.set(GuessState::First);
}
