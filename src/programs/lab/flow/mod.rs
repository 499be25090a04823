//! The test frame at work: in the Lab's dialogs, and in a headless app of its own. Beside it,
//! Test a die.

pub mod die;
mod forms;
pub mod phrases;
mod reading;
pub mod readings;
mod reports;
mod run;
mod samples;
pub mod test_run;
pub mod verdicts;

use bevy::prelude::*;

pub use run::SCREEN;

pub fn plugin(app: &mut App) {
    app.add_plugins((run::plugin, reports::plugin, forms::plugin, samples::plugin, die::plugin));
}
