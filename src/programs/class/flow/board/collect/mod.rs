//! The Collect tab: taking results in, and putting them right.

pub mod adding;
mod corrections;
pub mod scan;
pub mod sorting;
pub mod tab;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((tab::plugin, adding::plugin, corrections::plugin, scan::plugin));
}
