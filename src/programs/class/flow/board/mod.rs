//! The teacher's board, in four tabs: Join, Collect, Discuss and Pupils.

pub mod collect;
pub mod dialog;
pub mod discuss;
pub mod join;
pub mod open;
pub mod pupils;
pub mod review;
pub mod roll;
pub mod standings;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        dialog::plugin,
        join::plugin,
        collect::plugin,
        discuss::plugin,
        pupils::plugin,
        review::plugin,
    ));
}
