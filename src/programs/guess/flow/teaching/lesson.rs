//! The lesson on halving: the terminal's version, where every guess is the middle, and the ending
//! of both versions.

use bevy::prelude::*;

use super::played_lesson::is_played;
use crate::common::words::t;
use crate::programs::guess::flow::phrases::why_the_middle;
use crate::programs::guess::flow::play::turns::{MatchBody, headed_by_last_answer};
use crate::programs::guess::flow::running::{RunningGame, guessed_by};
use crate::programs::guess::flow::states::{GuessState, MatchState, Progress};
use crate::programs::guess::modes::Guesser;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, DialogKind, ShellAction};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    let is_lesson = || guessed_by(Guesser::Teacher);
    for state in GuessState::ASKING {
        app.add_systems(OnEnter(state), explain_step.run_if(is_lesson()).run_if(not(is_played)));
    }
    app.add_systems(OnEnter(MatchState::Won), conclude.run_if(is_lesson()));
    let asked = in_state(MatchState::Guessing).and_then(chose(GuessMiddle));
    app.add_systems(PreUpdate, guess_middle.run_if(asked).in_set(FlowSystems::Act));
}

#[derive(Clone, PartialEq)]
struct GuessMiddle;

fn explain_step(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let current = game.current();
    let possible = game.current().still_possible();
    let middle = possible.middle();
    let guess = Choice::new(t!("lesson-guess", middle), GuessMiddle).main();
    let step =
        Dialog::new(DialogKind::Notice, t!("lesson-step"), [guess]).line(why_the_middle(possible));
    dialogs.publish(
        headed_by_last_answer(step, current)
            .body(MatchBody::of(current, Some(middle)))
            .on_escape(ShellAction::Leave),
    );
}

fn guess_middle(mut game: ResMut<RunningGame>, mut progress: Progress) {
    let middle = game.current().still_possible().middle();
    if game.guess(middle).is_ok() {
        progress.follow(game.current());
    }
}

fn conclude(mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(
        Dialog::closing(t!("lesson-end"), ShellAction::Leave)
            .line(t!("lesson-half"))
            .line(t!("lesson-double"))
            .won(),
    );
}
