//! The quit confirmation and Home, written once for every program.

use bevy::prelude::*;

use super::dialog::{Choice, Dialog, Shared};
use super::opening::Request;
use super::schedule::FlowSystems;
use super::screen::AfterProgram;
use super::stack::{CurrentReply, Dialogs};
use crate::common::words::t;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, handle_cancel.in_set(FlowSystems::Interrupt));
}

#[derive(PartialEq)]
struct Quit;

/// A run condition: the running program must end now, with its final report.
pub fn confirmed(reply: Res<CurrentReply>) -> bool {
    reply.is(Shared::EndOfInput) || reply.is(Quit)
}

/// No needs no handling: the question is gone, and the cancelled dialog was never touched.
fn handle_cancel(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut dialogs: ResMut<Dialogs>,
    mut after: ResMut<AfterProgram>,
) {
    if reply.is(Shared::Cancel) {
        let choices =
            [Choice::new(t!("yes"), Quit).yes(), Choice::new(t!("no"), Shared::Close).no().main()];
        let home = Choice::new(t!("home"), Shared::Home).aside();
        let question = Dialog::question(t!("quit"), choices).offering([home]);
        dialogs.interrupt(question.on_escape(Shared::Close));
    }
    if reply.is(Shared::Home) {
        *after = AfterProgram::Hub;
        commands.insert_resource(Request::Hub);
    }
    if reply.is(Shared::EndOfInput) {
        *after = AfterProgram::Exit;
    }
    if confirmed(reply) {
        dialogs.clear_interruptions();
    }
}
