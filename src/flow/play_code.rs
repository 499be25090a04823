//! Play a code: takes a game code, or a pasted link.

use bevy::prelude::*;

use super::FlowSystems;
use super::catalogue::Program;
use super::dialog::{Action, Choice, Dialog, Field};
use super::launch::Launch;
use super::screen::Requested;
use super::stack::{Dialogs, Heard, Topic, chose};
use crate::rules::code::GameCode;
use crate::rules::text::{quoted, sentence, trimmed};

const OTHER_MODES: [Program; 2] = [Program::Custom, Program::Devious];

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (ask_for_code.run_if(chose(Action::PlayCode)), open_code).in_set(FlowSystems::Act),
    );
}

fn prompt(field: Field) -> Dialog {
    let mut prompt = Dialog::prompt("Play a code", vec![field], "Play")
        .line("Everybody with the same code gets the same numbers. A code alone plays Classic.")
        .on_escape(Action::Back);
    let as_other = |(index, program): (usize, &Program)| {
        Choice::new(format!("Play as {}", program.entry().title), Action::Pick(index)).aside()
    };
    prompt.choices.extend(OTHER_MODES.iter().enumerate().map(as_other));
    prompt
}

fn field() -> Field {
    Field::text("Code or link")
}

fn ask_for_code(mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(Topic::Code, prompt(field()));
}

fn open_code(heard: Res<Heard>, mut dialogs: ResMut<Dialogs>, mut requested: ResMut<Requested>) {
    let Some(reply) = heard.about(Topic::Code) else { return };
    let program = match reply.action {
        Action::Ok => Program::Classic,
        Action::Pick(index) => OTHER_MODES[index],
        _ => return,
    };
    match read(reply.value(0), program) {
        Ok(launch) => *requested = Requested::Program(launch),
        Err(why) => {
            let field =
                Field { text: reply.value(0).into(), problem: Some(sentence(why)), ..field() };
            dialogs.interrupt(Topic::Code, prompt(field));
        }
    }
}

fn read(text: &str, program: Program) -> Result<Launch, String> {
    // A link may come at the end of a shared text.
    let last_word = trimmed(text).rsplit(' ').next().unwrap_or_default();
    if let Some(launch) = Launch::from_address(last_word) {
        Ok(launch)
    } else if text.contains("://") {
        Err(format!("the link {} does not lead to a game", quoted(text)))
    } else {
        let code = GameCode::new(text).map_err(|why| why.to_string())?;
        Ok(Launch { code: Some(code), ..Launch::new(program) })
    }
}
