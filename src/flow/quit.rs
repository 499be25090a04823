//! The quit confirmation, written once for every program.

use bevy::prelude::*;

use super::FlowSystems;
use super::dialog::{Action, Choice, Dialog};
use super::screen::AfterProgram;
use super::stack::{Dialogs, Heard, Topic};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, handle_cancel.in_set(FlowSystems::Interrupt));
}

/// A run condition: the running program must end now, with its final report.
pub fn confirmed(heard: Res<Heard>) -> bool {
    heard.action() == Some(Action::EndOfInput)
        || heard.about(Topic::Quit).is_some_and(|reply| reply.action == Action::Yes)
}

/// No needs no handling: the question is gone, and the cancelled dialog was never touched.
fn handle_cancel(heard: Res<Heard>, mut dialogs: ResMut<Dialogs>, mut after: ResMut<AfterProgram>) {
    if heard.action() == Some(Action::Cancel) {
        let choices = [Choice::new("Yes", Action::Yes), Choice::new("No", Action::No).main()];
        let question = Dialog::question("End the match and the game?", choices);
        dialogs.interrupt(Topic::Quit, question.on_escape(Action::No));
    }
    if heard.action() == Some(Action::EndOfInput) {
        *after = AfterProgram::Exit;
    }
    if confirmed(heard) {
        dialogs.clear_interruptions();
    }
}
