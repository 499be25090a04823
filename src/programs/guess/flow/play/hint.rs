//! The hint: it points at the middle of what is left, and marks the match.

use bevy::prelude::*;

use super::turns::{MatchBody, Play};
use crate::common::words::t;
use crate::programs::guess::flow::phrases::why_the_middle;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::MatchState;
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Dialog, ShellAction};
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    let asked = in_state(MatchState::Guessing).and_then(chose(Play::Hint));
    app.add_systems(PreUpdate, give_hint.run_if(asked).in_set(FlowSystems::Act));
}

fn give_hint(mut game: ResMut<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    let middle = game.take_hint();
    dialogs.interrupt(
        Dialog::closing(t!("hint-try", middle), ShellAction::Close)
            .line(why_the_middle(game.current().still_possible()))
            .body(MatchBody { guesses: None, spotlight: Some(middle), shows_piles: false }),
    );
}
