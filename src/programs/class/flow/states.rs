//! Where a teacher or a pupil stands. The game itself is played in its own program's states.

use bevy::prelude::*;

use crate::shell::launch::quit;
use crate::shell::launch::thanks::thank;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::Screen;

pub const SCREEN: Screen = Screen::Program("class");

pub fn plugin(app: &mut App) {
    app.add_sub_state::<ClassState>();
    let ends = in_state(SCREEN).and_then(quit::confirmed);
    app.add_systems(PreUpdate, thank.run_if(ends).in_set(FlowSystems::Act));
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = SCREEN)]
pub enum ClassState {
    #[default]
    Lessons,
    /// The one lesson that has no board.
    DieLesson,
    Board,
    /// One class's lessons, side by side.
    Term,
    Joining,
    /// A class game is handed in, and a challenge is compared.
    Finished,
}
