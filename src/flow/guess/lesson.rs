//! The lesson on halving: a match in which every guess is the middle.

use bevy::prelude::*;

use super::hint::why_the_middle;
use super::play::{Progress, headed_by_last_answer};
use super::{GuessState, MatchState, RunningGame, guessed_by};
use crate::flow::FlowSystems;
use crate::flow::dialog::{Action, Choice, Dialog};
use crate::flow::screen::leave;
use crate::flow::stack::{Dialogs, chose};
use crate::rules::guess::Guesser;

pub fn plugin(app: &mut App) {
    let is_lesson = || guessed_by(Guesser::Teacher);
    for state in GuessState::ASKING {
        app.add_systems(OnEnter(state), explain_step.run_if(is_lesson()));
    }
    app.add_systems(OnEnter(MatchState::Won), conclude.run_if(is_lesson()));
    app.add_systems(
        PreUpdate,
        (
            guess_middle.run_if(in_state(MatchState::Guessing)).run_if(chose(Action::Ok)),
            leave.run_if(in_state(MatchState::Won)).run_if(chose(Action::Ok)),
        )
            .run_if(is_lesson())
            .in_set(FlowSystems::Act),
    );
}

fn explain_step(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let possible = game.current().still_possible();
    let middle = possible.middle();
    let step = Dialog {
        choices: vec![Choice::new(format!("Guess {middle}"), Action::Ok).main()],
        ..Dialog::notice("Why halving works").line(why_the_middle(possible))
    };
    dialogs.publish(
        headed_by_last_answer(step, game.current()).pointing_at(middle).on_escape(Action::Back),
    );
}

fn guess_middle(mut game: ResMut<RunningGame>, mut progress: Progress) {
    let middle = game.current().still_possible().middle();
    if game.current_mut().guess(middle).is_ok() {
        progress.follow(&mut game);
    }
}

fn conclude(mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(
        Dialog::notice("15, 7, 3, 1: found it!")
            .line("The middle leaves at most half, so 4 guesses always find one of 15 numbers.")
            .line("Each extra guess doubles your reach: 7 guesses cover 127 numbers, and 20 cover a million.")
            .won()
            .on_escape(Action::Ok),
    );
}
