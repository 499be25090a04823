//! The root state, and the way out of a program.

use bevy::prelude::*;

use super::dialog::ShellAction;
use super::dialog::stack::chose;
use super::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<AfterProgram>();
    app.add_systems(PreUpdate, leave.run_if(chose(ShellAction::Leave)).in_set(FlowSystems::Act));
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Passed through within a frame, so that a program has left all its states before the next
    /// one, or the same again, is opened.
    #[default]
    Between,
    Hub,
    /// A program's own states are `SubStates` of this, under a name of its choosing.
    Program(&'static str),
    /// Every game ends here.
    Thanks,
}

/// Where the end of a program leads.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum AfterProgram {
    #[default]
    Hub,
    Exit,
}

/// A system for `OnExit`, so that a program's resources go when its state does.
pub fn remove_resource<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}

pub(super) fn leave(
    after: Res<AfterProgram>,
    mut screen: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    match *after {
        AfterProgram::Hub => screen.set(Screen::Hub),
        AfterProgram::Exit => _ = exit.write(AppExit::Success),
    }
}
