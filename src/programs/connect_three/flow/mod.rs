//! Who plays, whose move it is, and the tally.

mod boxes;
mod table;
mod turns;

use bevy::prelude::*;

pub use boxes::ChooseBox;
pub use table::{ConnectState, SCREEN, Table};

pub fn plugin(app: &mut App) {
    app.add_plugins((table::plugin, boxes::plugin, turns::plugin));
}
