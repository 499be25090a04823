//! Where a guessing game stands, and what is said in it.

mod autosave;
mod countdown;
pub mod daily;
mod hint;
mod lesson;
mod levels;
mod mind_reader;
mod opening;
pub mod phrases;
pub mod play;
pub mod played_lesson;
mod practice;
mod records;
pub mod referee;
mod report;
pub mod report_body;
pub mod review;
pub mod running;
mod saved;
pub mod second_try;
mod set_game;
mod set_up;
pub mod share;
pub mod states;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, running::plugin, opening::plugin, autosave::plugin));
    app.add_plugins((play::plugin, hint::plugin, report::plugin, countdown::plugin));
    app.add_plugins((set_up::plugin, mind_reader::plugin, lesson::plugin, played_lesson::plugin));
    app.add_plugins((levels::plugin, practice::plugin, second_try::plugin, set_game::plugin));
}
