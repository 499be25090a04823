//! How the guessing game looks: its stage, its header and its report.

mod comparison;
mod header;
mod host;
mod line;
mod marks;
mod plan;
mod report;
mod review;
mod tiles;
mod typing;
mod verdict;
mod zoom;

use bevy::prelude::*;

use crate::window::dialog::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.add_plugins((plan::plugin, header::plugin, tiles::plugin, line::plugin, typing::plugin));
    app.add_plugins(host::plugin);
    app.draw_body(marks::draw_card).draw_body(report::draw).draw_body(comparison::draw);
}
