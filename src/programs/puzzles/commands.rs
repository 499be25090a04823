//! `hunch solve`: the target of a puzzle, and a best line of play.

use std::io::{self, Write};

use serde_json::json;

use super::flow::start::LevelName;
use super::flow::words::{facts, phrases};
use super::rules::{Attempt, Grade, HelpPolicy, Level, LevelError, Move};
use crate::cli::command::{RunCommand, command};
use crate::cli::values::text;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::shell::catalogue::command_error::CommandError;
use crate::shell::catalogue::{Command, CommandContext};
use crate::shell::clock::calendar::{Today, day_in_digits};

pub const ALL: &[Command] = &[command::<Solve>()];

/// Print a puzzle's target, and a best line of play
#[derive(clap::Parser)]
#[command(name = "solve")]
struct Solve {
    /// A recipe such as toll/3-1-4, a level such as fox-3, or a day that is over
    #[arg(value_parser = text)]
    level: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl RunCommand for Solve {
    fn run(self, _: CommandContext) -> Result<(), CommandError> {
        let level = read_level(&self.level)?;
        let grade = Grade::of(&mut level.solver());
        let attempt = Attempt::new(level, HelpPolicy::Free);
        let report = if self.json { as_json(attempt, grade) } else { in_words(attempt, grade) };
        Ok(writeln!(io::stdout(), "{report}")?)
    }
}

fn read_level(name: &str) -> Result<Level, CommandError> {
    let today = Today::now().date;
    let level = LevelName::new(name).level(today).map_err(|why| match why.error {
        LevelError::Unplayable(_) => CommandError::Failed(why.message()),
        _ => CommandError::of_argument("LEVEL", why.message()),
    })?;
    match level.day() {
        Some(day) if day >= today => {
            let cause = t!("solve-day-not-over", day = day_in_digits(day));
            Err(CommandError::of_argument("LEVEL", cause))
        }
        _ => Ok(level),
    }
}

/// A move as the terminal takes it.
fn typed(played: Move) -> String {
    match played {
        Move::Guess(number) => number.to_string(),
        Move::Ask(place) => format!("ask {place}"),
    }
}

fn best_first_moves(attempt: &mut Attempt) -> Vec<String> {
    attempt.moves_on_target().into_iter().map(typed).collect()
}

fn as_json(mut attempt: Attempt, grade: Grade) -> String {
    let report = json!({
        "recipe": attempt.level().recipe().map(|recipe| recipe.to_string()),
        "target": attempt.target(),
        "best": best_first_moves(&mut attempt),
        "grade": grade.get(),
    });
    format!("{report:#}")
}

fn in_words(mut attempt: Attempt, grade: Grade) -> String {
    let level = attempt.level();
    let name = level.recipe().map_or_else(|| phrases::level(level), |recipe| recipe.to_string());
    let mut lines = vec![t!("solve-puzzle", name), phrases::request(attempt.board())];
    lines.extend(facts::lines(attempt.board()));
    lines.extend([
        phrases::target(&attempt),
        t!("solve-grade", grade = grade.get()),
        t!("solve-best", moves = best_first_moves(&mut attempt).join(", ")),
        t!("solve-line"),
    ]);
    while let Ok(hint) = attempt.hint()
        && attempt.play(hint.best).is_ok()
    {}
    lines.extend(attempt.turns().iter().map(|turn| {
        format!("  {:<7}{}", typed(turn.played), phrases::answer(turn).replace('\n', "; "))
    }));
    lines.join("\n")
}
