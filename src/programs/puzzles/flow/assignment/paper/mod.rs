//! Puzzles on paper: a sheet for a pencil, and its key from the solver.

mod host_sheet;
mod hosts;
mod key;
mod sheet;

use crate::common::paper::Printout;
use crate::common::paper::html::Html;
use crate::programs::puzzles::rules::{Attempt, HelpPolicy, Level};

pub fn print(levels: Vec<Level>, printout: Printout) -> Html {
    let begin = |level| Attempt::new(level, HelpPolicy::Free);
    let mut attempts: Vec<_> = levels.into_iter().map(begin).collect();
    match printout {
        Printout::Sheet => sheet::of(&attempts),
        Printout::Key => key::of(&mut attempts),
    }
}
