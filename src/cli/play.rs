//! `hunch` and `hunch PROGRAM`: play in a window if one can open, and else in the terminal.

use std::io;

use super::arguments::{code, one_of};
use super::{Failure, complain};
use crate::flow::catalogue::Program;
use crate::flow::launch::Launch;
use crate::flow::screen::AfterProgram;
use crate::rules::code::GameCode;
use crate::{console, flow, window};

#[derive(clap::Args)]
pub struct Play {
    #[arg(value_parser = program, help = program_help())]
    program: Option<Program>,
    /// Play in the terminal
    #[arg(long)]
    console: bool,
    /// Play the game with this code (Classic, unless a program is named)
    #[arg(long, value_name = "CODE", value_parser = code)]
    seed: Option<GameCode>,
}

fn program(value: &str) -> Result<Program, String> {
    one_of(value, Program::ALL, |program| program.entry().name)
}

fn program_help() -> String {
    let names: Vec<_> = Program::ALL.iter().map(|program| program.entry().name).collect();
    format!("Skip the hub and open one of: {}", names.join(", "))
}

pub fn run(play: Play) -> Result<(), Failure> {
    let after = if play.program.is_some() { AfterProgram::Exit } else { AfterProgram::Hub };
    let program = play.program.or(play.seed.as_ref().map(|_| Program::Classic));
    if let Some(entry) =
        program.map(Program::entry).filter(|entry| !entry.takes_code && play.seed.is_some())
    {
        return Err(Failure::Arguments(format!(
            "--seed cannot be used: {} takes no code",
            entry.name
        )));
    }
    let launch = program.map(|program| Launch { code: play.seed, ..Launch::new(program) });
    if !play.console {
        match window::desktop::open(launch.clone()) {
            Ok(mut app) => {
                app.insert_resource(after).run();
                return Ok(());
            }
            Err(missing) => complain(format!("{missing}, so the game carries on in the terminal")),
        }
    }
    let mut app = flow::bare_app(launch);
    app.insert_resource(after);
    Ok(console::play(app, io::stdin().lock(), anstream::stdout().lock())?)
}
