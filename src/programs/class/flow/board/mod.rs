//! The teacher's board, in four tabs: Join, Collect, Discuss and Pupils.

pub mod collect;
pub mod collecting;
pub mod corrections;
pub mod dialog;
pub mod discuss;
pub mod join;
pub mod open;
pub mod pupils;
pub mod review;
pub mod roll;
pub mod scan;
pub mod sorting;
pub mod standings;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        dialog::plugin,
        join::plugin,
        collect::plugin,
        collecting::plugin,
        corrections::plugin,
        discuss::plugin,
        pupils::plugin,
        review::plugin,
        scan::plugin,
    ));
}
