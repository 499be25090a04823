//! How the maker looks. egui draws all of it, because it scrolls and each piece takes the focus.

mod bar;
mod burrow;
mod controls;
mod counters;
mod hosts;
pub mod my_puzzles;
mod page;
mod rows;
pub mod verdict;
mod workbench;

use bevy::prelude::*;

use crate::window::dialog::bodies::DrawBodies;
use crate::window::schedule::StageSystems;

pub fn plugin(app: &mut App) {
    app.draw_body(page::draw).draw_body(hosts::draw_list).draw_body(my_puzzles::draw);
    app.add_systems(Update, verdict::speak.in_set(StageSystems::Direct));
}
