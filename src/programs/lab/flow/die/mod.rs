//! Test a die: throws that are tapped, typed, pasted or read from a file, and their verdict.

mod autosave;
mod bench;
mod board;
mod columns;
mod file;
mod forms;
mod refusal;

use bevy::prelude::*;

pub use bench::{Act, Bench, NAME, SCREEN};
pub use board::{Board, Tile};
pub use refusal::FirstRows;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        bench::plugin,
        board::plugin,
        forms::plugin,
        file::plugin,
        columns::plugin,
        refusal::plugin,
        autosave::plugin,
    ));
}
