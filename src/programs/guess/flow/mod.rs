//! Where a guessing game stands, and what is said in it.

mod autosave;
mod daily;
mod hint;
mod lesson;
mod mind_reader;
mod opening;
pub mod phrases;
pub mod play;
mod records;
mod report;
pub mod report_body;
pub mod review;
pub mod running;
mod saved;
mod set_up;
pub mod share;
pub mod states;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, running::plugin, opening::plugin, autosave::plugin));
    app.add_plugins((play::plugin, hint::plugin, report::plugin));
    app.add_plugins((set_up::plugin, daily::plugin, mind_reader::plugin, lesson::plugin));
}
