//! The dialogs of a match, and what each reply does to it.

pub mod hint;
pub mod mind_reader;
pub mod second_try;
pub mod set_up;
pub mod turns;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        turns::plugin,
        hint::plugin,
        set_up::plugin,
        mind_reader::plugin,
        second_try::plugin,
    ));
}
