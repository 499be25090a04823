//! The quit confirmation and Home, written once for every program.

use bevy::prelude::*;

use super::opening::Request;
use crate::common::words::t;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{AtStake, Choice, Dialog, Shared};
use crate::shell::platform::InTerminal;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::{AfterProgram, leave};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, handle_cancel.in_set(FlowSystems::Interrupt));
}

#[derive(PartialEq)]
struct Quit;

/// A run condition: the running program must end now, with its final report.
pub fn confirmed(reply: Res<CurrentReply>) -> bool {
    reply.is(Shared::EndOfInput) || reply.is(Quit)
}

/// Answering No only takes the question away: the cancelled dialog is still there under it.
fn question(title: String, yes: Choice) -> Dialog {
    let choices = [yes.yes(), Choice::new(t!("no"), Shared::Close).no().main()];
    let home = Choice::new(t!("home"), Shared::Home).aside();
    Dialog::question(title, choices).offering([home]).on_escape(Shared::Close)
}

fn handle_cancel(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    in_terminal: Option<Res<InTerminal>>,
    mut dialogs: ResMut<Dialogs>,
    mut after: ResMut<AfterProgram>,
) {
    if reply.is(Shared::Cancel) {
        let at_stake = match dialogs.top() {
            // Scripts count on the terminal's question.
            Some(cancelled) if in_terminal.is_none() => cancelled.at_stake,
            _ => AtStake::Game,
        };
        match at_stake {
            AtStake::Game => dialogs.interrupt(question(t!("quit"), Choice::new(t!("yes"), Quit))),
            AtStake::PlaceKept => {
                let yes = Choice::new(t!("yes"), Shared::Leave);
                dialogs.interrupt(question(t!("quit-for-now"), yes).line(t!("quit-place-kept")));
            }
            AtStake::Nothing => commands.run_system_cached(leave),
        }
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
