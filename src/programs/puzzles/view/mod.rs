//! How Puzzles look: the map, the six characters and their stages, and the cards.

mod cards;
mod draw;
mod header;
mod help;
mod host_view;
mod hosts;
mod map;
mod plan;
mod pointing;
mod stage;
mod stars;
mod tiles;

use bevy::prelude::*;

pub use hosts::GROUP_PORTRAIT;

use crate::common::picture::Picture;
use crate::programs::puzzles::rules::Host;
use crate::window::dialog::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.add_plugins((draw::plugin, header::plugin, help::plugin, pointing::plugin));
    app.draw_body(map::draw).draw_body(cards::draw_turn);
    app.draw_body(cards::draw_result);
}

pub fn portrait(host: &Host) -> Picture {
    hosts::view_of(host).portrait
}
