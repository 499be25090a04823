//! The quit confirmation and Home, written once for every program.

use bevy::prelude::*;

use super::opening::OpenRequest;
use crate::common::words::t;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{CancelEffect, Choice, Dialog, ShellAction};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::{AfterProgram, leave};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, handle_cancel.in_set(FlowSystems::Interrupt));
}

#[derive(PartialEq)]
struct Quit;

/// A run condition: the running program must end now, with its final report.
pub fn confirmed(reply: Res<CurrentReply>) -> bool {
    reply.is(ShellAction::EndOfInput) || reply.is(Quit)
}

/// The quit question. No only closes it, and uncovers the dialog that was cancelled.
fn question(title: String, yes: Choice) -> Dialog {
    let choices = [yes.yes(), Choice::new(t!("no"), ShellAction::Close).no().main()];
    let home = Choice::new(t!("home"), ShellAction::Home).aside();
    Dialog::question(title, choices).offering([home]).on_escape(ShellAction::Close)
}

fn handle_cancel(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut dialogs: ResMut<Dialogs>,
    mut after: ResMut<AfterProgram>,
) {
    if reply.is(ShellAction::Cancel)
        && let Some(effect) = reply.cancel_effect()
    {
        match effect {
            CancelEffect::EndsGame => {
                dialogs.interrupt(question(t!("quit"), Choice::new(t!("yes"), Quit)))
            }
            CancelEffect::KeepsPlace => {
                let yes = Choice::new(t!("yes"), ShellAction::Leave);
                dialogs.interrupt(question(t!("quit-for-now"), yes).line(t!("quit-place-kept")));
            }
            CancelEffect::JustLeaves => commands.run_system_cached(leave),
        }
    }
    if reply.is(ShellAction::Home) {
        *after = AfterProgram::Hub;
        commands.insert_resource(OpenRequest::Hub);
    }
    if reply.is(ShellAction::EndOfInput) {
        *after = AfterProgram::Exit;
    }
    if confirmed(reply) {
        dialogs.clear_interruptions();
    }
}
