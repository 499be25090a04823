//! `hunch` and `hunch PROGRAM`: play in a window if one can open, and else in the terminal.

use std::io;

use bevy::app::App;

use super::arguments::{code, one_of};
use super::{Failure, complain};
use crate::flow::calendar::Calendar;
use crate::flow::catalogue::Program;
use crate::flow::guess::daily;
use crate::flow::launch::Launch;
use crate::flow::screen::AfterProgram;
use crate::rules::code::GameCode;
use crate::save::{Folder, Saves};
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
    /// Play an earlier Daily
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
}

fn program(value: &str) -> Result<Program, String> {
    one_of(value, Program::ALL, |program| program.entry().name)
}

fn program_help() -> String {
    let names: Vec<_> = Program::ALL.iter().map(|program| program.entry().name).collect();
    format!("Skip the hub and open one of: {}", names.join(", "))
}

fn launch(play: &Play) -> Result<Option<Launch>, String> {
    let program = play.program.or(play.seed.as_ref().map(|_| Program::Classic));
    match (program, &play.date) {
        (Some(program), _) if play.seed.is_some() && !program.entry().takes_code => {
            Err(format!("--seed cannot be used: {} takes no code", program.entry().name))
        }
        (Some(Program::Daily), Some(date)) => daily::launch(date, jiff::Zoned::now().date())
            .map(Some)
            .map_err(|why| format!("--date cannot be used: {why}")),
        (_, Some(_)) => Err("--date cannot be used: only daily takes a date".into()),
        (_, None) => {
            Ok(program.map(|program| Launch { code: play.seed.clone(), ..Launch::new(program) }))
        }
    }
}

pub fn run(play: Play) -> Result<(), Failure> {
    let launch = launch(&play).map_err(Failure::Arguments)?;
    let equipped = |mut app: App| {
        app.insert_resource(if play.program.is_some() {
            AfterProgram::Exit
        } else {
            AfterProgram::Hub
        });
        app.insert_resource(Saves::open(Folder::of_user()));
        app.insert_resource(Calendar::following(jiff::Zoned::now));
        app
    };
    let refusal = play.program.and_then(Program::terminal_refusal);
    if !play.console {
        match window::desktop::open(launch.clone()) {
            Ok(app) => {
                equipped(app).run();
                return Ok(());
            }
            Err(missing) if refusal.is_some() => complain(missing),
            Err(missing) => complain(format!("{missing}, so the game carries on in the terminal")),
        }
    }
    if let Some(why) = refusal {
        return Err(Failure::Arguments(why));
    }
    Ok(console::play(
        equipped(flow::bare_app(launch)),
        io::stdin().lock(),
        anstream::stdout().lock(),
    )?)
}
