//! The hint: it points at the middle of what is left, and marks the match.

use bevy::prelude::*;

use super::{MatchState, RunningGame};
use crate::flow::FlowSystems;
use crate::flow::dialog::{Action, Dialog};
use crate::flow::stack::{Dialogs, Topic, chose};
use crate::rules::guess::NumberRange;

pub fn plugin(app: &mut App) {
    let asked = in_state(MatchState::Guessing).and_then(chose(Action::Hint));
    app.add_systems(PreUpdate, give_hint.run_if(asked).in_set(FlowSystems::Act));
}

fn give_hint(mut game: ResMut<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let middle = game.current_mut().take_hint();
    let hint = Dialog::notice(format!("Try {middle}"))
        .line(why_the_middle(game.current().still_possible()));
    dialogs.interrupt(Topic::Notice, hint.pointing_at(middle));
}

pub fn why_the_middle(possible: NumberRange) -> String {
    match possible.count() {
        1 => format!("{} is the only number left.", possible.middle()),
        count => format!(
            "{} is the middle of {possible}. Whatever the answer, at most {} of these {count} numbers will be left.",
            possible.middle(),
            count / 2
        ),
    }
}
