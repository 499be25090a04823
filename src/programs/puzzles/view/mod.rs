//! How Puzzles look: the map, the hosts' characters and their stages, and the cards.

mod climb;
mod frame;
mod help;
mod host_view;
mod hosts;
mod maker;
mod map;
mod overlay;
mod picker;
mod piles;
mod plan;
mod result;
mod stage;
mod stars;
mod tiles;

use bevy::prelude::*;

pub use hosts::GROUP_PORTRAIT;

use crate::common::picture::Picture;
use crate::programs::puzzles::rules::Host;
use crate::window::dialog::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, help::plugin, maker::plugin));
    app.draw_body(climb::draw);
    app.draw_body(map::draw);
    app.draw_body(picker::draw);
    app.draw_body(result::draw);
}

pub fn portrait(host: &Host) -> Picture {
    hosts::view_of(host).portrait
}
